package org.splitlab.mapcounts.reference;

import java.io.OutputStream;
import org.splitlab.mapcounts.OutputDigest;

/** Adds each word that is written to it to a digest, in constant memory. Closing it ends the last word. */
final class WordSink extends OutputStream {
    private final OutputDigest output;
    private long hash = OutputDigest.HASH_START;
    private boolean inWord;

    WordSink(OutputDigest output) {
        this.output = output;
    }

    @Override
    public void write(int next) {
        if (next == ' ' || next == '\t' || next == '\n' || next == '\r' || next == '\f') {
            endWord();
        } else {
            hash = OutputDigest.extendHash(hash, (byte) next);
            inWord = true;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            write(bytes[i]);
        }
    }

    @Override
    public void close() {
        endWord();
    }

    private void endWord() {
        if (inWord) {
            output.add(OutputDigest.finishHash(hash), 1);
            hash = OutputDigest.HASH_START;
            inWord = false;
        }
    }
}
