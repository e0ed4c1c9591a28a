package org.splitlab.mapcounts.formats;

import java.io.IOException;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.files.Listing;

/** {@code SequenceFileInputFormat}. */
final class SequenceFormat extends RecordFormat {
    SequenceFormat() {
        super(FileKind.SEQUENCE, "org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat");
    }

    @Override
    List<InputSplit> inputSplits(Listing listing, JobContext job) throws IOException {
        return new SequenceFileInputFormat<>() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(job.getConfiguration());
            }
        }.getSplits(job);
    }

    @Override
    long minSplitSize(Configuration conf) {
        return Math.max(SequenceFile.SYNC_INTERVAL, super.minSplitSize(conf));
    }

    @Override
    protected LongUnaryOperator splitSize(Listing listing, Configuration conf) {
        return super.splitSize(listing, conf).andThen(size -> Math.max(minSplitSize(conf), size));
    }

    @Override
    String readersRule() {
        return "A map reads from the first sync marker in its split to the first one after it. Since markers are "
                + "100 KiB apart, minsize is never less.";
    }
}
