package org.splitlab.mapcounts;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.jobs.JobProgress;
import org.splitlab.messages.UsageException;

/**
 * An input that has been looked at once, and can then be planned under any format and any settings. No method changes
 * the configuration that it is given.
 */
public interface Source extends Closeable {
    /** One line on what it holds, such as {@code 4 files, 2.1 KiB}. */
    String description();

    /** What the user should know of how it was read. */
    List<String> notices();

    Unit unit();

    /** All its bytes or rows. */
    long size();

    /** Every file once; none for a table. */
    List<LocatedFileStatus> files();

    /** The formats that a comparison shows unless told otherwise. */
    List<Format> formats();

    /** Whether it has data that a job can read. Simulated files have none. */
    boolean runnable();

    /** The same input with its files in order of name, since a local disk lists them in no set order. */
    Source sorted();

    /** Throws {@link PlanningException} if this format fails on this input, or would pass the {@link Limits}. */
    Plan plan(Format format, Configuration conf) throws IOException;

    /** The size of {@link #plan}, without the work of measuring each split. */
    int countMaps(Format format, Configuration conf) throws IOException;

    Explanation explain(Format format, Configuration conf) throws IOException;

    /** Runs the one job that every format shares: a word count for files, a checksum of each row for a table. */
    Run run(Format format, Configuration conf, JobProgress progress) throws IOException, InterruptedException;

    /** What {@link #run} should answer, from one read that no format has split. */
    OutputDigest unsplitAnswer(Configuration conf) throws IOException, InterruptedException;

    default OutputDigest referenceOutput(Configuration conf) throws IOException, InterruptedException {
        return unsplitAnswer(conf);
    }

    /** The formats that were asked for, each once, or else all that fit. */
    default List<Format> choose(List<Format> asked) {
        for (Format format : asked) {
            if (format.unit() != unit()) {
                throw new UsageException("--format " + format + " reads "
                        + (format.unit() == Unit.ROWS ? "a table" : "files") + ". For this source, choose from "
                        + String.join(
                                ", ", formats().stream().map(Format::label).toList()) + ".");
            }
        }
        return asked.isEmpty() ? formats() : asked.stream().distinct().toList();
    }
}
