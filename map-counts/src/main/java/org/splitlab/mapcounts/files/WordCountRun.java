package org.splitlab.mapcounts.files;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.Delimiters;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Answer;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.ScratchRun;
import org.splitlab.wordcount.TextInput;
import org.splitlab.wordcount.WordCountJob;
import org.splitlab.wordcount.WordCountOptions;
import org.splitlab.wordcount.tally.Tokens;

/** The job that file formats are compared on, which is {@code wordcount} with its InputFormat swapped; and its check. */
final class WordCountRun {
    private WordCountRun() {}

    static Run of(FilePlanner planner, List<LocatedFileStatus> files, Configuration conf, JobProgress progress)
            throws IOException, InterruptedException {
        TextInput input = new TextInput(fileSystems(files), null, null, null, Tokens.WHITESPACE);
        Job job = WordCountJob.prepare(conf, new WordCountOptions(input, 1, false, 0));
        job.setJobName("splitlab compare " + planner.format());
        ComparedInputFormat.use(job, planner);
        try {
            return ScratchRun.of(job, progress, WordCountRun::addCount);
        } finally {
            ComparedInputFormat.release();
        }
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

    private static void addCount(Text line, Answer answer) {
        byte[] bytes = line.getBytes();
        int tab = Delimiters.WHITESPACE.first(bytes, 0, line.getLength());
        long count = Long.parseLong(new String(bytes, tab + 1, line.getLength() - tab - 1, US_ASCII));
        answer.add(Answer.hash(bytes, 0, tab), count);
    }

    /** Reads each file whole, here, with no split, mapper or shuffle in the way. */
    static Answer unsplit(List<LocatedFileStatus> files, Configuration given) throws IOException, InterruptedException {
        Answer answer = new Answer();
        List<LocatedFileStatus> filled =
                files.stream().filter(file -> file.getLen() > 0).toList();
        if (filled.isEmpty()) {
            return answer;
        }
        CombineFileSplit everything = new CombineFileSplit(
                filled.stream().map(file -> new Path(file.getPath().toUri())).toArray(Path[]::new),
                filled.stream().mapToLong(LocatedFileStatus::getLen).toArray());
        Configuration conf = new JobConf(given);
        conf.setEnum(FileSettings.DELIMITERS, Delimiters.WHITESPACE);
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        try (RecordReader<WordOffset, Text> reader =
                new BalancedCombineInputFormat().createRecordReader(everything, context)) {
            reader.initialize(everything, context);
            while (reader.nextKeyValue()) {
                addWords(reader.getCurrentValue(), answer);
            }
        }
        return answer;
    }

    private static void addWords(Text words, Answer answer) {
        byte[] bytes = words.getBytes();
        int start = 0;
        for (int i = 0; i <= words.getLength(); i++) {
            if (i == words.getLength() || Delimiters.WHITESPACE.matches(bytes[i])) {
                if (i > start) {
                    answer.add(Answer.hash(bytes, start, i), 1);
                }
                start = i + 1;
            }
        }
    }
}
