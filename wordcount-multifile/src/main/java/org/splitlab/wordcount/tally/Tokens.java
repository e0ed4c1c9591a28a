package org.splitlab.wordcount.tally;

/** What counts as a word. */
public enum Tokens {
    /** Whatever lies between spaces, tabs, line ends and form feeds, byte for byte. */
    WHITESPACE,
    /** Runs of letters and digits in any script, normalised and in lower case. */
    WORDS
}
