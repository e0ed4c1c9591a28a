package org.splitlab.mapcounts.formats;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.files.Listing;

/** {@code AvroKeyInputFormat}. */
final class AvroFormat extends RecordFormat {
    AvroFormat() {
        super(FileKind.AVRO, "org.apache.avro.mapreduce.AvroKeyInputFormat");
    }

    @Override
    List<InputSplit> inputSplits(Listing listing, JobContext job) throws IOException {
        return new AvroKeyInputFormat<>() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(job.getConfiguration());
            }
        }.getSplits(job);
    }

    @Override
    String readersRule() {
        return "A map reads the Avro blocks that follow the sync markers in its split, whatever their codec.";
    }
}
