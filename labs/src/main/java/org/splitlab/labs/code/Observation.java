package org.splitlab.labs.code;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the student's format did with one test case. Its process leaves this in a file for the marker.
 *
 * @param maps null if it made no plan
 * @param chunks how many each file was divided into, by the file's name
 * @param failure why it stopped early
 * @param lastFile the name of the file that it read last, or empty if that is unknown
 */
record Observation(
        @Nullable Integer maps,
        Map<String, Integer> chunks,
        List<InputFile.Line> records,
        @Nullable String failure,
        String lastFile) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Observation stopped(String reason) {
        return new Observation(null, Map.of(), List.of(), reason, "");
    }

    static Observation read(Path file) throws IOException {
        return JSON.readValue(file.toFile(), Observation.class);
    }

    /** The file appears whole or not at all, since the process may be killed at any moment. */
    void write(Path file) throws IOException {
        Path draft = Path.of(file + ".draft");
        JSON.writeValue(draft.toFile(), this);
        Files.move(draft, file);
    }
}
