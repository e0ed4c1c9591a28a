package org.splitlab.mapcounts.formats;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.files.Listing;

/** ORC's own {@code OrcInputFormat}, which is {@code FileInputFormat} without the empty files. */
final class OrcFormat extends RecordFormat {
    OrcFormat() {
        super(FileKind.ORC, "org.apache.orc.mapreduce.OrcInputFormat");
    }

    @Override
    List<InputSplit> inputSplits(Listing listing, JobContext job) throws IOException {
        return new TextInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(job.getConfiguration()).stream()
                        .filter(file -> file.getLen() != 0)
                        .toList();
            }

            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return true;
            }
        }.getSplits(job);
    }

    @Override
    String readersRule() {
        return "A map reads the stripes that start in its split. An empty file gets no map.";
    }
}
