package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.summing.Bytes;
import org.splitlab.formats.summing.CountSink;

/**
 * Turns a word into a row of one file's counts: {@code <TAB>path<TAB>word}. No word begins with a tab, so these rows
 * and the totals of all files can share one shuffle.
 */
final class FileRows implements CountSink {
    static final byte TAB = '\t';

    private final CountSink next;
    private byte[] row = new byte[0];
    private int prefixLength;

    FileRows(CountSink next) {
        this.next = next;
    }

    /** Where the word begins in the row that begins at this index. */
    static int wordStart(byte[] row, int start) {
        int index = start + 1;
        while (row[index] != TAB) {
            index++;
        }
        return index + 1;
    }

    void setPath(String path) {
        row = ("\t" + FileNames.asColumn(path) + "\t").getBytes(UTF_8);
        prefixLength = row.length;
    }

    @Override
    public void accept(byte[] bytes, int start, int length, long count) throws IOException {
        row = Bytes.withRoom(row, prefixLength + length);
        System.arraycopy(bytes, start, row, prefixLength, length);
        next.accept(row, 0, prefixLength + length, count);
    }
}
