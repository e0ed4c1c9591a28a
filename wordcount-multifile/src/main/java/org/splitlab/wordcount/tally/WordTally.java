package org.splitlab.wordcount.tally;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.summing.CountSink;
import org.splitlab.formats.summing.WordList;
import org.splitlab.formats.summing.WordScanner;
import org.splitlab.formats.summing.WordTable;

/**
 * Counts the words of a map's text within a memory budget, and emits a sorted run whenever that is used up.
 *
 * <p>Text is always summed first by whitespace. The more expensive steps, finding Unicode words and keeping totals
 * beside the counts of each file, then work on each distinct token once, and not on each time that it occurs.
 */
public final class WordTally {
    private final WordScanner scanner = new WordScanner();
    private final RunSink runs;
    private final Stage tokens;
    /** The stages that count within one file, in the order that words pass through them. */
    private final List<Stage> withinFile = new ArrayList<>();

    private final @Nullable Stage totals;
    private final FileRows fileRows;

    private interface Outlet {
        void take(WordList words) throws IOException;
    }

    /** A table, and where its words go when it is full. */
    private record Stage(WordTable table, Outlet outlet) implements CountSink {
        @Override
        public void accept(byte[] bytes, int start, int length, long count) throws IOException {
            table.add(bytes, start, length, count);
            flushIfFull();
        }

        void flushIfFull() throws IOException {
            if (table.isFull()) {
                flush();
            }
        }

        void flush() throws IOException {
            outlet.take(table.drain());
        }
    }

    public WordTally(Tokens kind, boolean perFile, long budgetBytes, RunSink runs) {
        this.runs = runs;
        this.fileRows = new FileRows(runs);
        long share = budgetBytes / (1 + (perFile ? 1 : 0) + (kind == Tokens.WORDS ? 1 : 0));
        Outlet outlet = words -> writeRun(words, runs);
        totals = perFile ? new Stage(new WordTable(share), outlet) : null;
        if (totals != null) {
            outlet = perFileRowsAnd(totals);
        }
        if (kind == Tokens.WORDS) {
            withinFile.add(new Stage(new WordTable(share), outlet));
            outlet = unicodeWordsTo(withinFile.get(0));
        }
        tokens = new Stage(new WordTable(share), outlet);
        withinFile.add(0, tokens);
    }

    /** Says that the text from here on belongs to this file. It matters only when counting per file. */
    public void beginFile(String path) throws IOException {
        if (totals != null) {
            flushFile();
            fileRows.setPath(path);
        }
    }

    /** Counts text that holds only whole words. Returns false if it has a NUL, or bytes that aren't UTF-8. */
    public boolean add(byte[] text, int length) throws IOException {
        boolean allText = true;
        scanner.reset(text, length);
        while (scanner.nextBatch()) {
            allText &= tokens.table.addBatch(scanner);
            tokens.flushIfFull();
        }
        return allText;
    }

    /** Emits all that is still held. */
    public void finish() throws IOException {
        flushFile();
        if (totals != null) {
            totals.flush();
        }
    }

    private void flushFile() throws IOException {
        for (Stage stage : withinFile) {
            stage.flush();
        }
    }

    private Outlet perFileRowsAnd(Stage allFiles) {
        return words -> {
            writeRun(words, fileRows);
            words.forEach(allFiles);
        };
    }

    private static Outlet unicodeWordsTo(Stage next) {
        UnicodeWords unicode = new UnicodeWords();
        return tokens -> tokens.forEach((bytes, start, length, count) -> unicode.split(
                bytes, start, length, (word, wordLength, index) -> next.accept(word, 0, wordLength, count)));
    }

    private void writeRun(WordList words, CountSink sink) throws IOException {
        words.forEachInOrder(sink);
        runs.endRun();
    }
}
