package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.nio.charset.CharacterCodingException;
import java.util.Objects;
import org.splitlab.formats.InputException;

/** Puts whatever went wrong with a chunk into words that name the file and the remedy. */
final class ReadFaults {
    private ReadFaults() {}

    static InputException of(Chunk chunk, String problem) {
        return new InputException("Cannot read " + FileNames.show(chunk.path()) + ": " + problem);
    }

    static InputException shrank(Chunk chunk) {
        return of(chunk, "it has shrunk since the job was planned. Run again when nothing is writing to it.");
    }

    static InputException tooLong(Chunk chunk, long offset, ReaderSettings settings) {
        String record = settings.delimiters() == Delimiters.LINE_ENDS ? "line" : "word";
        return of(
                chunk,
                "the " + record + " at offset " + offset + " is longer than the limit of " + settings.maxRecordBytes()
                        + " bytes. If the file really is text, raise " + FileSettings.MAX_RECORD_BYTES + ".");
    }

    /** Decoders report bad data with unchecked exceptions as well. */
    static InputException explain(Chunk chunk, Exception cause, ReaderSettings settings) {
        if (cause instanceof InputException explained) {
            return explained;
        }
        InputException fault = diagnose(chunk, cause, settings);
        fault.initCause(cause);
        return fault;
    }

    private static InputException diagnose(Chunk chunk, Exception cause, ReaderSettings settings) {
        String detail =
                Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
        if (cause instanceof FileNotFoundException) {
            return of(chunk, "it has gone, or can't be opened, since the job was planned (" + detail + ").");
        }
        if (cause instanceof CharacterCodingException) {
            String named = settings.encoding().equals(UTF_8) ? "" : settings.encoding() + ", or in ";
            return of(
                    chunk,
                    "it holds bytes that are not valid in " + named
                            + "the charset that a byte order mark gives it. Check the file and --encoding.");
        }
        if (settings.codecs().of(chunk.path()).isPresent()) {
            return of(
                    chunk,
                    "it is cut short, damaged, or not a " + Codecs.suffix(chunk.path()) + " file (" + detail
                            + "). Restore it, or correct its name.");
        }
        return cause instanceof EOFException ? shrank(chunk) : of(chunk, detail);
    }
}
