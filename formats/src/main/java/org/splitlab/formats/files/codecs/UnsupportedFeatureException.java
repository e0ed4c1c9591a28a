package org.splitlab.formats.files.codecs;

import java.io.IOException;

/** A file is valid, but uses something that we can't read. The message follows the file's name, and gives the remedy. */
public final class UnsupportedFeatureException extends IOException {
    private static final long serialVersionUID = 1L;

    public UnsupportedFeatureException(String problem) {
        super(problem);
    }

    public static UnsupportedFeatureException encrypted() {
        return new UnsupportedFeatureException("it is encrypted. Unzip it with its password first.");
    }

    public static UnsupportedFeatureException zipMethod(int method) {
        return new UnsupportedFeatureException(
                "it is compressed by zip method " + method + ", which splitlab can't read. Unzip it first.");
    }
}
