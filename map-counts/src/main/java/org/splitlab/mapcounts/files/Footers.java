package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.SplitRows;
import org.splitlab.mapcounts.footers.Footer;
import org.splitlab.mapcounts.footers.RowGroup;

/** The footers of a listing's files of one kind. Only real Parquet and ORC files have any. */
public final class Footers {
    static final Footers NONE = new Footers(FileKind.TEXT, List.of(), new Configuration(false));

    private final FileKind kind;
    private final Map<Path, Footer> byPath = new HashMap<>();

    Footers(FileKind kind, List<LocatedFileStatus> files, Configuration conf) {
        this.kind = kind;
        List<Footer> read = InParallel.map(files, file -> Footer.of(file, kind, conf));
        for (int i = 0; i < files.size(); i++) {
            byPath.put(files.get(i).getPath(), read.get(i));
        }
    }

    public boolean isEmpty() {
        return byPath.isEmpty();
    }

    public Optional<Footer> of(LocatedFileStatus file) {
        return Optional.ofNullable(byPath.get(file.getPath()));
    }

    /** The split with what its reader takes, if the footer of each of its files is known. */
    Split addRows(Split split) {
        if (isEmpty() || split.chunks().isEmpty()) {
            return split;
        }
        List<SplitRows.Taken> taken = new ArrayList<>();
        for (SplitChunk chunk : split.chunks()) {
            if (!(byPath.get(chunk.file().getPath()) instanceof Footer.RowGroups footer)) {
                return split;
            }
            for (RowGroup group : footer.readBy(chunk.offset(), chunk.length())) {
                taken.add(new SplitRows.Taken(chunk.file(), group));
            }
        }
        return split.with(SplitRows.of(kind, taken));
    }
}
