package org.splitlab.labs.course;

import static org.splitlab.mapcounts.formats.Formats.COMBINE;
import static org.splitlab.mapcounts.formats.Formats.MULTIFILE_OLD;
import static org.splitlab.mapcounts.formats.Formats.TEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.labs.answers.Scale;

/** Lab 4. */
final class SmallFilesLab {
    private static final LabInput NOTES = LabInput.real("data/notes");

    private SmallFilesLab() {}

    static Worksheet prepare(SeededValues values, Path data) throws IOException {
        int files = values.between(24, 48);
        int size = values.between(4, 9);
        int max = values.between(2, 4) * size + values.between(1, 2);
        int asked = values.between(3, 7);
        Path notes = Files.createDirectory(data.resolve("notes"));
        for (int i = 0; i < files; i++) {
            Files.write(notes.resolve("note-" + (10 + i) + ".txt"), values.text(size));
        }
        String firstLine = values.word() + " " + values.word() + " café";
        String secondLine = values.word() + " needle " + values.word();
        Path diary = Files.createDirectory(data.resolve("diary"));
        Files.writeString(diary.resolve("monday.txt"), "no rain today\n");
        Files.writeString(diary.resolve("tuesday.txt"), firstLine + "\n" + secondLine + "\n");

        return new Worksheet(
                "The directory `data/notes` holds " + files + " real files of exactly " + size + " KiB each.\n\n"
                        + "In `data/diary`, `monday.txt` holds the line `no rain today`, and `tuesday.txt` holds these two:\n\n"
                        + "```text\n" + firstLine + "\n" + secondLine + "\n```\n\n"
                        + "Each line ends in one byte, and `é` takes two in UTF-8.",
                new Question(
                        "How many maps does text launch for the notes?",
                        new Planning(TEXT, NOTES).andRun(),
                        "TextInputFormat never puts two files in one split, however small they are."),
                new Question(
                        "How many does combine launch, with nothing set?",
                        new Planning(COMBINE, NOTES).andRun(),
                        "maxsize has no default. With no limit no split is ever full, so one map reads everything."),
                new Question(
                        "With combine and a maxsize of " + max + " KiB, how large is the largest split, in KiB?",
                        Scale.KIB,
                        new Planning(COMBINE, NOTES).maxSize(max + "k").asking(Planning::largestSplit),
                        "A split is closed only after it has reached maxsize, so the last file takes it over the maximum."),
                new Question(
                        "And how many maps does that make?",
                        new Planning(COMBINE, NOTES).maxSize(max + "k"),
                        "It isn't total size / maxsize. Count the files that fill one split. Any files left over make one more."),
                new Question(
                        "You ask multifile-old for " + asked + " maps. How many do you get?",
                        new Planning(MULTIFILE_OLD, NOTES).maps(asked),
                        "This format does give the number of maps asked for, as long as there are at least that many files."),
                new Question(
                        "One map reads both diary files, Monday's first. What offset is in the WordOffset of the word 'needle'?",
                        Scale.BYTES,
                        new Locating("needle", "data/diary"),
                        "An offset starts again at 0 in each file, and counts bytes: two for é, and one for each space and line end."));
    }
}
