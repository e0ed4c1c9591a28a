package org.splitlab.labs.course;

import static org.splitlab.testdata.TextCodec.BZIP2;
import static org.splitlab.testdata.TextCodec.GZIP;
import static org.splitlab.testdata.TextCodec.NONE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.splitlab.labs.code.InputFile;

/** Lab 7. */
final class OwnFormatLab {
    private OwnFormatLab() {}

    static Worksheet prepare(SeededValues values, Path data) throws IOException {
        int count = values.between(30, 48);
        int size = values.oneOf(5, 6, 7, 9);
        int notesMax = values.between(2, 4) * size + values.between(1, 2);
        int logMax = values.between(10, 20);
        int logSize = values.between(4, 9) * logMax + 2 * values.between(2, 4);
        int gzips = values.between(2, 5);
        int empties = values.between(3, 9);
        List<InputFile> notes = write(LineWriter.files(values, "note", NONE, count, size << 10), data.resolve("notes"));
        List<InputFile> log = write(LineWriter.files(values, "log", NONE, 1, logSize << 10), data.resolve("log"));
        List<InputFile> archive = new ArrayList<>(LineWriter.files(values, "day", GZIP, gzips, 64 << 10));
        archive.addAll(LineWriter.files(values, "week", BZIP2, 1, 64 << 10));
        write(archive, data.resolve("archive"));
        List<InputFile> empty = write(LineWriter.files(values, "empty", NONE, empties, 0), data.resolve("empty"));

        return new Worksheet(
                "| Directory | Holds |\n| --- | --- |\n"
                        + "| `data/notes` | " + count + " plain files of exactly " + size + " KiB each |\n"
                        + "| `data/log` | One plain file of exactly " + logSize + " KiB |\n"
                        + "| `data/archive` | " + gzips
                        + " gzip files and one bzip2 file, each of over 6 KiB as stored |\n"
                        + "| `data/empty` | " + empties + " empty files |\n\n"
                        + "Each question is about a format that keeps the contract. Its command needs your jar.",
                new Question(
                        "How many maps read the notes, with nothing set?",
                        new OwnJob("notes", notes, OptionalInt.empty()),
                        "Your format's default applies. A split closes once it has reached maxsize, and the files left over make one more."),
                new Question(
                        "And with a maxsize of " + notesMax + " KiB?",
                        new OwnJob("notes", notes, OptionalInt.of(notesMax << 10)),
                        "The job's setting wins over the default. It isn't total size / maxsize: count the files that fill one split."),
                new Question(
                        "How many maps read the log, with a maxsize of " + logMax + " KiB?",
                        new OwnJob("log", log, OptionalInt.of(logMax << 10)),
                        "The last two chunks are halves. The first of them doesn't fill a split, so they share one."),
                new Question(
                        "How many maps read the archive, with a maxsize of 2 KiB?",
                        new OwnJob("archive", archive, OptionalInt.of(2 << 10)),
                        "Your format splits no compressed file, not even bzip2. Each is one chunk, and fills a split alone."),
                new Question(
                        "How many maps read the empty files, with nothing set?",
                        new OwnJob("empty", empty, OptionalInt.empty()),
                        "An empty file is still a chunk. Together they never fill a split, and what is left open is the last split."));
    }

    private static List<InputFile> write(List<InputFile> files, Path directory) throws IOException {
        for (InputFile file : files) {
            file.writeTo(directory);
        }
        return files;
    }
}
