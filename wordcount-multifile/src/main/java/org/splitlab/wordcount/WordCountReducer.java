package org.splitlab.wordcount;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.TaskNotes;
import org.splitlab.wordcount.tally.BatchMerger;
import org.splitlab.wordcount.tally.CountReport;
import org.splitlab.wordcount.tally.LongWords;
import org.splitlab.wordcount.tally.TopWords;

/** Merges the maps' sorted batches, summing each word's counts, and writes {@code word<TAB>count}, many lines at a time. */
public final class WordCountReducer extends Reducer<Text, BytesWritable, Text, NullWritable> {
    static final String TOP_TOPIC = "top";

    private final Text lines = new Text();
    private TopWords top;
    private CountReport report;
    private BatchMerger merger;

    @Override
    protected void setup(Context context) {
        Configuration conf = context.getConfiguration();
        top = new TopWords(WordSettings.top(conf));
        report = new CountReport(WordSettings.perFile(conf), WordSettings.separator(conf), top, (bytes, length) -> {
            lines.set(bytes, 0, length);
            TaskOutput.write(context, lines, NullWritable.get());
        });
        merger = new BatchMerger(report);
    }

    @Override
    protected void reduce(Text firstWord, Iterable<BytesWritable> batches, Context context) throws IOException {
        if (LongWordRecord.hasKey(firstWord)) {
            sumLongWords(firstWord.copyBytes(), batches);
            return;
        }
        for (BytesWritable batch : batches) {
            merger.add(firstWord.copyBytes(), batch.copyBytes());
        }
    }

    private void sumLongWords(byte[] prefix, Iterable<BytesWritable> records) throws IOException {
        merger.finishBefore(prefix);
        try (LongWords words = new LongWords()) {
            for (BytesWritable record : records) {
                LongWordRecord.addTo(words, record);
            }
            words.forEachInOrder(prefix, report);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        merger.finish();
        report.flush();
        context.getCounter(WordCounter.WORDS).increment(report.words());
        context.getCounter(WordCounter.DISTINCT_WORDS).increment(report.distinctWords());
        TaskNotes.write(
                context,
                TOP_TOPIC,
                top.bestFirst().stream()
                        .map(entry -> entry.count() + " " + entry.word())
                        .toList());
    }

    /** The best of all the reducers' notes. */
    static List<TopWords.Entry> top(FinishedJob job) throws IOException {
        TopWords top = new TopWords(WordSettings.top(job.conf()));
        for (String note : job.notes(TOP_TOPIC)) {
            int space = note.indexOf(' ');
            top.add(new TopWords.Entry(note.substring(space + 1), Long.parseLong(note.substring(0, space))));
        }
        return top.bestFirst();
    }
}
