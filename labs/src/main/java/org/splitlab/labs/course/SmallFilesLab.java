package org.splitlab.labs.course;

import static org.splitlab.mapcounts.Format.COMBINE;
import static org.splitlab.mapcounts.Format.MULTIFILE_OLD;
import static org.splitlab.mapcounts.Format.TEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.labs.answers.Scale;

/** Lab 4. */
final class SmallFilesLab {
    private static final String NOTES = "./data/notes";

    private SmallFilesLab() {}

    static Worksheet prepare(SeededValues dice, Path data) throws IOException {
        int files = dice.between(24, 48);
        int size = dice.between(4, 9);
        int max = dice.between(2, 4) * size + dice.between(1, 2);
        int asked = dice.between(3, 7);
        Path notes = Files.createDirectory(data.resolve("notes"));
        for (int i = 0; i < files; i++) {
            Files.write(notes.resolve("note-" + (10 + i) + ".txt"), dice.text(size));
        }
        String firstLine = dice.word() + " " + dice.word() + " café";
        String secondLine = dice.word() + " needle " + dice.word();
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
                        "No split of text spans two files, however small they are."),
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
                        "Not the total over maxsize. Count the files that fill one split; what is left over makes one more."),
                new Question(
                        "You ask multifile-old for " + asked + " maps. How many do you get?",
                        new Planning(MULTIFILE_OLD, NOTES).maps(asked),
                        "This format does heed the number asked for, as long as there are files enough to share out."),
                new Question(
                        "One map reads both diary files, Monday's first. What offset is in the WordOffset of the word 'needle'?",
                        Scale.BYTES,
                        new Locating("needle", "data/diary"),
                        "An offset starts again at 0 in each file, and counts bytes: two for é, and one for each space and line end."));
    }
}
