package org.splitlab.wordcount;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.listing.InputSummary;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.StagedOutput;

/**
 * What any finished job over text has to tell.
 *
 * @param notices things that the user should know, though the job succeeded
 */
public record TextRun(InputSummary input, int maps, Path output, List<String> notices) {
    static TextRun of(FinishedJob job, StagedOutput output) throws IOException {
        Configuration conf = job.conf();
        List<String> notices = new ArrayList<>();
        long wanted = conf.getLongBytes(FileSettings.MAPS, 0);
        if (wanted > 0 && conf.getLongBytes(FileInputFormat.SPLIT_MAXSIZE, 0) > 0) {
            notices.add("A maximum split size is set, and it beats " + FileSettings.MAPS + "=" + wanted + ".");
        } else if (wanted > job.maps()) {
            notices.add(FileSettings.MAPS + " asked for " + wanted + ", but this input can only be split into "
                    + job.maps() + ".");
        }
        SkippedMembers.notice(job).ifPresent(notices::add);
        NotTextFiles.notice(job).ifPresent(notices::add);
        return new TextRun(InputSummary.read(conf), job.maps(), output.target(), List.copyOf(notices));
    }
}
