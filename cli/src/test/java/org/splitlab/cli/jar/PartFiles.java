package org.splitlab.cli.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A job's output on the local disk. */
public final class PartFiles {
    private PartFiles() {}

    /** Each byte is one character, so that text that isn't UTF-8 compares too. */
    public static List<String> lines(Path output) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.list(output)) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().startsWith("part-")) {
                    lines.addAll(Files.readAllLines(file, ISO_8859_1));
                }
            }
        }
        return lines;
    }
}
