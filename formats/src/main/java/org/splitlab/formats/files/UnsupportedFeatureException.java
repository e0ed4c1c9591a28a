package org.splitlab.formats.files;

import java.io.IOException;

/** A file is sound, but uses something that we can't read. The message follows the file's name, and gives the remedy. */
final class UnsupportedFeatureException extends IOException {
    private static final long serialVersionUID = 1L;

    UnsupportedFeatureException(String problem) {
        super(problem);
    }

    static UnsupportedFeatureException encrypted() {
        return new UnsupportedFeatureException("it is encrypted. Unzip it with its password first.");
    }

    static UnsupportedFeatureException zipMethod(int method) {
        return new UnsupportedFeatureException(
                "it is compressed by zip method " + method + ", which splitlab can't read. Unzip it first.");
    }
}
