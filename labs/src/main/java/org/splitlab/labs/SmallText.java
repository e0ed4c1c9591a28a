package org.splitlab.labs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.splitlab.formats.InputException;

/** A file of a lab directory, which has been through a student's editor. */
final class SmallText {
    private static final int MAX_KIB = 100;

    private SmallText() {}

    @SuppressWarnings("deprecation") // Its builder is newer than Hadoop 3.3's commons-io.
    static String read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " is missing. Save it under that name, as plain text.");
        }
        if (Files.size(file) > MAX_KIB << 10) {
            throw new InputException(file + " is over " + MAX_KIB + " KiB, the most that a lab reads.");
        }
        // Despite its name it reads any text: as its BOM says, or else as UTF-8.
        try (XmlStreamReader reader = new XmlStreamReader(file.toFile())) {
            return IOUtils.toString(reader);
        }
    }
}
