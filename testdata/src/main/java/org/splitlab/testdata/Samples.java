package org.splitlab.testdata;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The text that ships with splitlab. */
public final class Samples {
    private static final String ENGLISH_WORDS = "english-words";
    private static final List<String> FILES = List.of("harbour.txt", "kitchen.txt", "library.txt", "orchard.txt");

    private Samples() {}

    /** Writes the four small files to a new directory {@code english-words} under the given one, and returns it. */
    public static Path copyEnglishWords(Path parent) throws IOException {
        Path directory = Files.createDirectories(parent.resolve(ENGLISH_WORDS));
        for (String name : FILES) {
            try (InputStream in =
                    requireNonNull(Samples.class.getResourceAsStream("/samples/" + ENGLISH_WORDS + "/" + name))) {
                Files.copy(in, directory.resolve(name));
            }
        }
        return directory;
    }
}
