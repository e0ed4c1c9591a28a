package org.splitlab.formats.files.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Objects;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.Delimiters;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.formats.files.codecs.UnsupportedFeatureException;

/** Puts whatever went wrong with a file into words that name it and the remedy. */
final class ReadFaults {
    private ReadFaults() {}

    static InputException of(InputName name, String problem) {
        return new InputException("Cannot read " + name.shown() + ": " + problem);
    }

    static InputException shrank(InputName name) {
        return of(name, "it has shrunk since the job was planned. Run again when nothing is writing to it.");
    }

    static InputException tooLong(InputName name, long offset, ReaderSettings settings) {
        String record = settings.delimiters() == Delimiters.WHITESPACE
                ? "word"
                : settings.recordDelimiter() == null ? "line" : "record";
        return of(
                name,
                "the " + record + " at offset " + offset + " is longer than the limit of " + settings.maxRecordBytes()
                        + " bytes. If the file really is text, raise " + FileSettings.MAX_RECORD_BYTES + ".");
    }

    static InputException refused(InputName name, FileType type) {
        return of(
                name,
                "it is in " + type.label + " format, "
                        + (type.handling == FileType.Handling.REFUSE_RECORDS
                                ? "which is not text. Export its text first, or leave it out of the input."
                                : "which splitlab can't unpack. Unpack it first, or use gzip, Zstandard, tar or zip."));
    }

    static InputException unknownByteOrder(InputName name, Charset encoding) {
        return of(
                name,
                "it has no BOM, and the encoding " + encoding + " doesn't give a byte order. Name " + encoding
                        + "LE, as Windows writes it, or " + encoding + "BE.");
    }

    /** For a failure while reading or transcoding a text. */
    static InputException ofText(InputName name, Exception cause, ReaderSettings settings) {
        if (!(cause instanceof CharacterCodingException)) {
            return ofStoredFile(name, cause);
        }
        String named = settings.encoding().equals(UTF_8) ? "" : settings.encoding() + ", or in ";
        return caused(
                name,
                "it holds bytes that are not valid in " + named + "the charset that a BOM gives it. Check the file and "
                        + FileSettings.ENCODING + ".",
                cause);
    }

    static InputException ofStoredFile(InputName name, Throwable cause) {
        if (cause instanceof EOFException) {
            return (InputException) shrank(name).initCause(cause);
        }
        return caused(
                name,
                cause instanceof FileNotFoundException
                        ? "it has gone, or can't be opened, since the job was planned (" + detail(cause) + ")."
                        : detail(cause),
                cause);
    }

    /** Decoders report bad data with unchecked exceptions as well. */
    static InputException ofDecoder(InputName name, FileType type, Throwable cause) {
        return ofDamage(
                name,
                "it is truncated, damaged, or not in " + type.label + " format (" + detail(cause)
                        + "). Restore it, or correct its name.",
                cause);
    }

    static InputException ofMember(InputName name, FileType archive, Throwable cause) {
        return ofDamage(
                name,
                "its " + archive.label + " file is truncated or damaged (" + detail(cause) + "). Restore it.",
                cause);
    }

    private static InputException ofDamage(InputName name, String damage, Throwable cause) {
        if (cause instanceof LinkageError) {
            return caused(
                    name,
                    "its codec can't be loaded (" + cause + "). Put the codec's library on the job's class path.",
                    cause);
        }
        return caused(name, cause instanceof UnsupportedFeatureException ? detail(cause) : damage, cause);
    }

    /** The layer nearest to the stored file explains a failure first, and best. */
    private static InputException caused(InputName name, String problem, Throwable cause) {
        return cause instanceof InputException explained
                ? explained
                : (InputException) of(name, problem).initCause(cause);
    }

    private static String detail(Throwable cause) {
        return Objects.requireNonNullElse(
                cause.getMessage(),
                cause instanceof EOFException
                        ? "it ends too soon"
                        : cause.getClass().getSimpleName());
    }
}
