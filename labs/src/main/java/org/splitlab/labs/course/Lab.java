package org.splitlab.labs.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The labs, in the order of a course. */
public enum Lab {
    BLOCKS("Blocks, the split size and the 10% allowance"),
    GOAL_SIZE("The old API's goal size against the new API"),
    COMPRESSION("gzip against bzip2"),
    SMALL_FILES("Small files, MultiFileWordCount and WordOffset"),
    RACKS("Nodes and racks in CombineFileInputFormat"),
    DATABASE("Database splits: offset, min/max, skew and lost rows"),
    OWN_FORMAT("Your own CombineFileInputFormat and RecordReader");

    private final String title;

    Lab(String title) {
        this.title = title;
    }

    /** By its name or its number. */
    public static Optional<Lab> named(String name) {
        return Arrays.stream(values())
                .filter(lab -> lab.label().equalsIgnoreCase(name) || name.equals(String.valueOf(lab.number())))
                .findFirst();
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @SuppressWarnings("EnumOrdinal") // The order is the course's.
    public int number() {
        return ordinal() + 1;
    }

    public String title() {
        return title;
    }

    /** Whether the student also writes code, in a starter project. */
    public boolean hasCode() {
        return this == OWN_FORMAT;
    }

    /** Writes this seed's data to {@code data} in the directory, and returns its questions. */
    public Worksheet prepare(String seed, Path directory) throws IOException {
        SeededValues values = new SeededValues(label() + " " + seed);
        Path data = Files.createDirectories(directory.resolve("data"));
        return switch (this) {
            case BLOCKS -> BlocksLab.prepare(values, data);
            case GOAL_SIZE -> GoalSizeLab.prepare(values, data);
            case COMPRESSION -> CompressionLab.prepare(values, data);
            case SMALL_FILES -> SmallFilesLab.prepare(values, data);
            case RACKS -> RacksLab.prepare(values, data);
            case DATABASE -> DatabaseLab.prepare(values, data);
            case OWN_FORMAT -> OwnFormatLab.prepare(values, data);
        };
    }
}
