package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.util.LineReader;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.messages.Numbers;

/** Keeps {@code nline}, which by default makes a split of every line, within the {@link Limits}. */
final class LineCount {
    private LineCount() {}

    /** Reads only if there are bytes enough to pass the limit, and only until it is passed. */
    static void checkSplits(List<FileStatus> files, JobContext job) throws IOException {
        long allowed = (long) NLineInputFormat.getNumLinesPerSplit(job) * Limits.SPLITS;
        if (allowed == 0 || files.stream().mapToLong(FileStatus::getLen).sum() <= allowed) {
            return;
        }
        long lines = 0;
        Text unused = new Text();
        for (FileStatus file : files.stream().filter(FileStatus::isFile).toList()) {
            try (LineReader reader = new LineReader(
                    file.getPath().getFileSystem(job.getConfiguration()).open(file.getPath()))) {
                while (reader.readLine(unused, 0) > 0) {
                    if (++lines > allowed) {
                        throw new PlanningException("It would make more than " + Numbers.count(Limits.SPLITS, "split")
                                + ", which is the limit. Raise " + Setting.LINES_PER_MAP.key() + "."
                                + Limits.MORE_HEAP);
                    }
                }
            }
        }
    }
}
