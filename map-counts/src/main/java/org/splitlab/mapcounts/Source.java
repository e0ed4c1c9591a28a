package org.splitlab.mapcounts;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;

/** An input that has been listed or counted once, and can then be planned under any format and any settings. */
public interface Source extends Closeable {
    /** One line on what it holds, such as {@code 4 files, 2.1 KiB}. */
    String description();

    /** What the user should know of how it was read. */
    default List<String> notices() {
        return List.of();
    }

    Unit unit();

    /** All its bytes or rows. */
    long size();

    /** Every file once; none for a table. */
    default List<LocatedFileStatus> files() {
        return List.of();
    }

    /** The kinds of its files, the one with the most bytes first; none for a table. */
    default List<FileKind> kinds() {
        return List.of();
    }

    /** What {@link Format#run} counts in it. */
    default String countedNoun() {
        if (unit() == Unit.ROWS) {
            return "row";
        }
        return kinds().get(0) == FileKind.TEXT ? "word" : "record";
    }

    /** Whether it has data that a job can read. Simulated files have none. */
    default boolean runnable() {
        return true;
    }

    /** The same input with its files in order of name, since a local disk lists them in no set order. */
    default Source sorted() {
        return this;
    }

    /** The same input with every file's kind set to text. */
    default Source takenForText() {
        return this;
    }

    /** The right output of {@link Format#run} on its first kind of file, from one read that no format has split. */
    OutputDigest referenceOutput(Configuration conf) throws IOException, InterruptedException;
}
