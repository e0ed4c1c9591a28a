package org.splitlab.wordcount;

import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.jobs.StagedOutput;

/** Where a job's result goes, and whether an earlier result of the same command may be replaced. */
public record Destination(Path directory, boolean overwrite) {
    StagedOutput stage(Job job) throws IOException {
        return StagedOutput.openSigned(
                job.getConfiguration(),
                directory,
                job.getJobName(),
                overwrite,
                () -> InputListing.of(job).files().stream()
                        .map(FileStatus::getPath)
                        .toList());
    }
}
