package org.splitlab.mapcounts.footers;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.splitlab.jobs.Causes;
import org.splitlab.mapcounts.FileKind;

/** What came of reading the end of a Parquet or ORC file. */
public sealed interface Footer {
    /**
     * The row groups or stripes, in the file's order.
     *
     * @param codecs of a Parquet file's columns, by Parquet's names
     */
    record RowGroups(List<RowGroup> all, Set<String> codecs) implements Footer {
        public RowGroups {
            all = all.stream()
                    .sorted(Comparator.comparingLong(RowGroup::decidingByte))
                    .toList();
        }

        /** Those that the reader of these bytes takes. */
        public List<RowGroup> readBy(long offset, long length) {
            return all.subList(firstFrom(offset), firstFrom(offset + length));
        }

        public long rows() {
            return all.stream().mapToLong(RowGroup::rows).sum();
        }

        private int firstFrom(long position) {
            int low = 0;
            for (int high = all.size(); low < high; ) {
                int middle = (low + high) >>> 1;
                if (all.get(middle).decidingByte() < position) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }
    }

    /** The file is damaged, encrypted or closed to us. */
    record Unreadable(String why) implements Footer {}

    static Footer of(FileStatus file, FileKind kind, Configuration conf) {
        try (FSDataInputStream in = file.getPath().getFileSystem(conf).open(file.getPath())) {
            FileEnd end = new FileEnd(in, file.getLen());
            return kind == FileKind.ORC ? new RowGroups(OrcFooter.stripes(end), Set.of()) : ParquetFooter.read(end);
        } catch (IOException | RuntimeException e) {
            return new Unreadable(Causes.describe(e));
        }
    }
}
