package org.splitlab.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Writes a test's input files. */
public final class Inputs {
    private Inputs() {}

    /** Makes the directories that the file needs, and compresses the text if the name ends in {@code .gz}. */
    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        try (OutputStream stored = Files.newOutputStream(file);
                OutputStream out = file.toString().endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
            out.write(text.getBytes(UTF_8));
        }
        return file;
    }
}
