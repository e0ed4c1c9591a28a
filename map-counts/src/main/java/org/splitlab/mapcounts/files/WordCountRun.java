package org.splitlab.mapcounts.files;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.PlannedJob;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.ScratchRun;
import org.splitlab.wordcount.TextInput;
import org.splitlab.wordcount.WordCountJob;
import org.splitlab.wordcount.WordCountOptions;
import org.splitlab.wordcount.tally.Tokens;

/** The job that file formats are compared on, which is {@code wordcount} with its InputFormat swapped. */
final class WordCountRun {
    private static final byte TAB = '\t';

    private WordCountRun() {}

    /** Reads the splits, of either API, with the reader of the named InputFormat. */
    static Run of(
            String label,
            String readerClassName,
            List<?> splits,
            FileSource source,
            Configuration conf,
            JobProgress progress)
            throws IOException, InterruptedException {
        if (!canRead(conf.getClassByNameOrNull(readerClassName), splits)) {
            throw new PlanningException(
                    "The word count needs an InputFormat of the new API, or one of the old API with "
                            + "file splits, on the class path. " + readerClassName + " is none.");
        }
        List<InputSplit> planned = splits.stream().map(InputSplit.class::cast).toList();
        Job job = prepare(label, readerClassName, source.files(), conf);
        return ScratchRun.of(new PlannedJob(job, planned), progress, WordCountRun::addCount);
    }

    private static boolean canRead(@Nullable Class<?> reader, List<?> splits) {
        return reader != null
                && splits.stream().allMatch(InputSplit.class::isInstance)
                && (InputFormat.class.isAssignableFrom(reader)
                        || (org.apache.hadoop.mapred.InputFormat.class.isAssignableFrom(reader)
                                && splits.stream().allMatch(org.apache.hadoop.mapred.InputSplit.class::isInstance)));
    }

    private static Job prepare(String label, String readerClassName, List<LocatedFileStatus> files, Configuration conf)
            throws IOException {
        TextInput input = new TextInput(fileSystems(files), null, null, null, Tokens.WHITESPACE);
        Job job = WordCountJob.prepare(conf, new WordCountOptions(input, 1, false, 0));
        job.setJobName("splitlab compare " + label);
        job.setInputFormatClass(ComparedInputFormat.class);
        job.getConfiguration().set(ComparedInputFormat.READER, readerClassName);
        TokenCache.obtainTokensForNamenodes(
                job.getCredentials(), FileInputFormat.getInputPaths(job), job.getConfiguration());
        return job;
    }

    /** The job's input paths only say which file systems it needs tokens for; the files come from the listing. */
    private static List<Path> fileSystems(List<LocatedFileStatus> files) {
        List<Path> roots = files.stream()
                .map(file -> file.getPath().toUri().resolve("/"))
                .distinct()
                .map(Path::new)
                .toList();
        return roots.isEmpty() ? List.of(new Path("/")) : roots;
    }

    /** The word and its count are the last two columns, whether or not the file's name comes first. */
    private static void addCount(Text line, OutputDigest output) {
        byte[] bytes = line.getBytes();
        int tab = ArrayUtils.lastIndexOf(bytes, TAB, line.getLength() - 1);
        int start = ArrayUtils.lastIndexOf(bytes, TAB, tab - 1) + 1;
        long count = Long.parseLong(new String(bytes, tab + 1, line.getLength() - tab - 1, US_ASCII));
        output.add(OutputDigest.hash(bytes, start, tab), count);
    }
}
