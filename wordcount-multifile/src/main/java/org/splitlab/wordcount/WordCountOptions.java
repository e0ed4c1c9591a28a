package org.splitlab.wordcount;

import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.messages.UsageException;

/**
 * What to count, and how.
 *
 * @param reducers null leaves it to {@code mapreduce.job.reduces}
 * @param perFile whether to write {@code path<TAB>word<TAB>count}
 * @param top how many of the most frequent words to report; the output holds all words either way
 */
public record WordCountOptions(TextInput input, @Nullable Integer reducers, boolean perFile, int top) {
    public static final int MAX_REDUCERS = 10_000;
    public static final int MAX_TOP = 1_000_000;

    public WordCountOptions {
        if (top < 0 || top > MAX_TOP) {
            throw new UsageException(WordSettings.TOP + " must be from 0 to " + MAX_TOP + ", not " + top + ".");
        }
    }

    public static WordCountOptions of(List<Path> paths) {
        return new WordCountOptions(TextInput.of(paths), null, false, 0);
    }
}
