package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** The example of docs/plans.md: a format from outside map-counts, which gives each file one map. */
public final class WholeFileFormat extends FileFormat {
    public WholeFileFormat() {
        super("whole-file", WholeFileInputFormat.class.getName());
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        return new Splits(
                new WholeFileInputFormat() {
                    @Override
                    protected List<FileStatus> listStatus(JobContext job) {
                        return listing.listStatus(job.getConfiguration());
                    }
                }.getSplits(job));
    }

    /** The user's own InputFormat, which knows nothing of splitlab. */
    public static class WholeFileInputFormat extends TextInputFormat {
        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            return false;
        }
    }
}
