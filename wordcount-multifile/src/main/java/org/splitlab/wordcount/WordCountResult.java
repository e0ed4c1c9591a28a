package org.splitlab.wordcount;

import java.util.List;
import org.splitlab.wordcount.tally.TopWords;

/** A finished word count. With {@code --per-file} too, the figures are those of all files together. */
public record WordCountResult(TextRun run, long words, long distinctWords, List<TopWords.Entry> top) {}
