package org.splitlab.mapcounts.files;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.wordcount.TextInput;
import org.splitlab.wordcount.WordCountJob;
import org.splitlab.wordcount.WordCountOptions;
import org.splitlab.wordcount.tally.Tokens;

/** The job that formats of text are compared on, which is {@code wordcount} with its InputFormat swapped. */
final class WordCountRun {
    private static final byte TAB = '\t';

    private WordCountRun() {}

    static Job prepare(List<Path> inputs, Configuration conf) throws IOException {
        TextInput input = new TextInput(inputs, null, null, null, Tokens.WHITESPACE);
        return WordCountJob.prepare(conf, new WordCountOptions(input, 1, false, 0));
    }

    /** The word and its count are the last two columns, whether or not the file's name comes first. */
    static void addCount(Text line, OutputDigest output) {
        byte[] bytes = line.getBytes();
        int tab = ArrayUtils.lastIndexOf(bytes, TAB, line.getLength() - 1);
        int start = ArrayUtils.lastIndexOf(bytes, TAB, tab - 1) + 1;
        long count = Long.parseLong(new String(bytes, tab + 1, line.getLength() - tab - 1, US_ASCII));
        output.add(OutputDigest.hash(bytes, start, tab), count);
    }
}
