package org.splitlab.mapcounts.sources;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.formats.InputException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A listing or a scenario on the local disk, and how its faults are named. */
record SavedText(Path file) {
    /** As UTF-8, or as its byte order mark says. */
    Reader open() throws IOException {
        if (Files.isDirectory(file)) {
            throw fault("it is a folder, not a file.");
        }
        return new BufferedReader(new UnicodeReader(Files.newInputStream(file)));
    }

    InputException notText() {
        return fault("it is not UTF-8 text. Save it as UTF-8, uncompressed.");
    }

    InputException fault(String message) {
        return new InputException(file + ": " + message);
    }

    InputException fault(long line, String message) {
        return new InputException(file + ", line " + line + ": " + message);
    }
}
