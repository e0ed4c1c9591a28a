package org.splitlab.wordcount;

import java.util.List;
import org.splitlab.wordcount.tally.TopWords;

/** A finished word count. The figures are those of all files together, even if each was counted separately. */
public record WordCountResult(TextRun run, long words, long distinctWords, List<TopWords.Entry> top) {}
