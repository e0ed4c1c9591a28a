package org.splitlab.mapcounts.advice;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.formats.files.packing.FileCosts;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.files.BuiltInCodecs;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.footers.Footer;

/** The work of files, rows and splits, in bytes of plain text as {@link FileCosts} counts it. */
final class Costs {
    private static final int BYTES_PER_ROW = 128;
    static final long LEAST_ROW_GROUP = 32L << 20;

    private final Codecs codecs;

    Costs(Configuration conf) {
        Configuration loadable = new Configuration(conf);
        BuiltInCodecs.dropAbsent(loadable);
        codecs = new Codecs(loadable);
    }

    static double ofRows(long rows) {
        return (double) rows * BYTES_PER_ROW;
    }

    /** Of opening the file, and reading so many of its bytes. */
    double of(LocatedFileStatus file, long bytes) {
        Path path = file.getPath();
        return (double) bytes * FileCosts.perByte(codecs.typeOf(path.getName())) + FileCosts.opening(path);
    }

    double of(Split split, Unit unit) {
        if (split.chunks().isEmpty()) {
            return unit == Unit.ROWS ? ofRows(split.size()) : split.size();
        }
        double work = 0;
        for (SplitChunk chunk : split.chunks()) {
            work += of(chunk.file(), chunk.length());
        }
        return work;
    }

    /** Into how many parts at most a file can be divided among maps; 0 if it can be split anywhere. */
    long indivisibleParts(Listing listing, LocatedFileStatus file) {
        FileKind kind = listing.kinds().get(0);
        if (!kind.hasFooter()) {
            boolean splittable = kind != FileKind.TEXT
                    || (listing.isSplittable(file.getPath()) && codecs.isSplittable(file.getPath()));
            return splittable ? 0 : 1;
        }
        // Where the row groups aren't known, writers' default of one for each block is assumed.
        return listing.footers().of(file).orElse(null) instanceof Footer.RowGroups groups
                ? Math.max(1, groups.all().size())
                : (file.getLen() - 1) / Math.max(LEAST_ROW_GROUP, file.getBlockSize()) + 1;
    }

    /** Whether Hadoop's codecs would leave it packed, as they do a zip or tar file. */
    boolean isArchive(LocatedFileStatus file) {
        Path path = file.getPath();
        return FileType.namesCompressedTar(path.getName())
                || (!codecs.isSplittable(path) && codecs.of(path).isEmpty());
    }

    /** Whether the file is bzip2, which our format splits only for a job that needs no exact offsets. */
    boolean isSplitInexactly(LocatedFileStatus file) {
        return codecs.isSplittable(file.getPath()) && codecs.of(file.getPath()).isPresent();
    }
}
