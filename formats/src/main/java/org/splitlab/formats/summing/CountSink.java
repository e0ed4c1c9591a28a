package org.splitlab.formats.summing;

import java.io.IOException;

/** Takes words with their counts. The bytes are the caller's, and are valid only during the call. */
@FunctionalInterface
public interface CountSink {
    void accept(byte[] bytes, int start, int length, long count) throws IOException;
}
