package org.splitlab.mapcounts.advice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Format;

/** Hadoop's InputFormats that have a combine format with the same keys and values, in the same API. */
final class CombineFormats {
    private static final String NEW_API = "org.apache.hadoop.mapreduce.lib.input.";
    private static final String OLD_API = "org.apache.hadoop.mapred.";
    private static final Map<String, String> OF_TEXT = Map.of(
            NEW_API + "TextInputFormat", NEW_API + "CombineTextInputFormat",
            OLD_API + "TextInputFormat", OLD_API + "lib.CombineTextInputFormat");
    private static final Map<String, String> OF_SEQUENCE_FILES = Map.of(
            NEW_API + "SequenceFileInputFormat", NEW_API + "CombineSequenceFileInputFormat",
            OLD_API + "SequenceFileInputFormat", OLD_API + "lib.CombineSequenceFileInputFormat");

    private CombineFormats() {}

    /** The class that can stand in for the format, if it reads every kind of file that there is. */
    static Optional<String> standIn(Format format, List<FileKind> kinds) {
        Map<String, String> known = kinds.equals(List.of(FileKind.TEXT))
                ? OF_TEXT
                : kinds.equals(List.of(FileKind.SEQUENCE)) ? OF_SEQUENCE_FILES : Map.of();
        return Optional.ofNullable(known.get(format.className()));
    }

    static boolean readsLines(Format format) {
        return OF_TEXT.containsKey(format.className()) || OF_TEXT.containsValue(format.className());
    }
}
