package org.splitlab.labs.code;

import java.util.List;
import java.util.OptionalInt;

/**
 * One input that the student's format must plan and read.
 *
 * @param maxSize the job's maxsize, if it sets one
 */
public record TestCase(String name, String description, OptionalInt maxSize, List<InputFile> files) {
    public int expectedMaps() {
        return Contract.maps(files, maxSize.orElse(Contract.DEFAULT_MAX_SIZE));
    }

    public List<InputFile.Line> expectedRecords() {
        return files.stream().flatMap(file -> file.lines().stream()).toList();
    }
}
