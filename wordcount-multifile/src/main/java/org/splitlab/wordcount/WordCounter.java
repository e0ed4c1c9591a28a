package org.splitlab.wordcount;

/** The word count's own counters. Hadoop's record counters count batches of words here, not words. */
public enum WordCounter {
    WORDS,
    DISTINCT_WORDS
}
