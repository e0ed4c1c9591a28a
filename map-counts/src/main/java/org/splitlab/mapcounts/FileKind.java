package org.splitlab.mapcounts;

import java.util.Locale;
import java.util.Optional;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.messages.Numbers;

/** The file format that a file is stored in. Text includes what is compressed or archived. */
public enum FileKind {
    TEXT("text", "text file"),
    SEQUENCE("sequence", "SequenceFile"),
    AVRO("avro", "Avro file"),
    PARQUET("parquet", "Parquet file"),
    ORC("orc", "ORC file"),
    /** No built-in format reads it. */
    RCFILE("rcfile", "RCFile"),
    /** No built-in format reads it. */
    ARROW("arrow", "Arrow file");

    private final String label;
    private final String noun;

    FileKind(String label, String noun) {
        this.label = label;
        this.noun = noun;
    }

    /** Empty unless the name's last suffix is that of a kind other than text. */
    public static Optional<FileKind> ofName(String name) {
        return switch (suffix(name.replace("._COPYING_", ""))) {
            case ".parquet", ".parq" -> Optional.of(PARQUET);
            case ".orc" -> Optional.of(ORC);
            case ".avro" -> Optional.of(AVRO);
            case ".seq" -> Optional.of(SEQUENCE);
            default -> Optional.empty();
        };
    }

    public static FileKind of(FileType type) {
        return switch (type) {
            case PARQUET -> PARQUET;
            case ORC -> ORC;
            case AVRO -> AVRO;
            case SEQUENCE_FILE -> SEQUENCE;
            case RCFILE -> RCFILE;
            case ARROW -> ARROW;
            default -> TEXT;
        };
    }

    /** In lower case, with its dot; empty if the name has none. */
    public static String suffix(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot).toLowerCase(Locale.ROOT);
    }

    /** Also the name of the format that reads it. */
    public String label() {
        return label;
    }

    public String plural() {
        return noun + "s";
    }

    /** Such as {@code 3 Parquet files}. */
    public String count(long files) {
        return Numbers.count(files, noun);
    }

    /** Whether a file lists its row groups or stripes at its end. */
    public boolean hasFooter() {
        return this == PARQUET || this == ORC;
    }

    /** What it calls the rows that one map must read together, if it {@link #hasFooter}. */
    public String rowGroupNoun() {
        return this == ORC ? "stripe" : "row group";
    }
}
