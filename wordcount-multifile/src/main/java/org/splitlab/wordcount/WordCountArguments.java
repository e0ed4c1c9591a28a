package org.splitlab.wordcount;

import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;
import org.splitlab.messages.SettingKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line of a word count. */
@Command(name = "MultiFileWordCount")
public final class WordCountArguments {
    @Mixin
    private TextArguments text = new TextArguments();

    @SettingKey(MRJobConfig.NUM_REDUCES)
    @Option(
            names = "--reducers",
            paramLabel = "N",
            description = "The number of reducers, and so of output files. The default is 1.")
    private @Nullable Integer reducers;

    @SettingKey(WordSettings.PER_FILE)
    @Option(names = "--per-file", description = "Count each file apart: path, word and count.")
    private boolean perFile;

    @SettingKey(WordSettings.TOP)
    @Option(names = "--top", paramLabel = "N", description = "Also print the N most frequent words.")
    private int top;

    public WordCountOptions options() {
        return new WordCountOptions(text.input(), reducers, perFile, top);
    }

    public Destination destination() {
        return text.destination();
    }
}
