package org.splitlab.labs.code;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A generated file, and the records that were written into it.
 *
 * @param bytes as stored, so after any compression
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record InputFile(String name, byte[] bytes, boolean compressed, List<Line> lines) {
    /** One record of the student's format. */
    public record Line(String key, String value) {}

    public void writeTo(Path directory) throws IOException {
        Files.write(Files.createDirectories(directory).resolve(name), bytes);
    }
}
