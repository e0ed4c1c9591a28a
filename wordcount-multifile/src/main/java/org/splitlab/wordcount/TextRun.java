package org.splitlab.wordcount;

import java.util.List;
import org.apache.hadoop.fs.Path;

/**
 * What any finished job over text reports.
 *
 * @param notices things that the user should know, though the job succeeded
 */
public record TextRun(InputSummary input, int maps, Path output, List<String> notices) {
    /**
     * The files that the job's input paths stood for.
     *
     * @param bytes as stored, so before decompression
     * @param skipped the files and directories whose names begin with {@code _} or {@code .}
     */
    public record InputSummary(long files, long bytes, long skipped) {}
}
