package org.splitlab.labs.course;

import static org.splitlab.labs.course.LabInput.real;
import static org.splitlab.labs.course.LabInput.simulated;
import static org.splitlab.mapcounts.formats.Formats.TEXT;
import static org.splitlab.mapcounts.formats.Formats.TEXT_OLD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.labs.answers.Scale;

/** Lab 2. */
final class GoalSizeLab {
    private GoalSizeLab() {}

    static Worksheet prepare(SeededValues values, Path data) throws IOException {
        int files = values.between(3, 9);
        int splitsPerFile = values.between(4, 6);
        int goal = values.between(11, 20);
        int asked = files * splitsPerFile;
        int large = values.between(5, 15) * 128 + values.between(20, 120);
        // Each real file ends in half a goal size, so the job gets one map more than it asks for.
        int realGoal = 2 * values.between(10, 30);
        int inFirst = values.between(2, 4);
        int inSecond = values.between(1, 2);
        int first = inFirst * realGoal + realGoal / 2;
        int second = inSecond * realGoal + realGoal / 2;
        int realAsked = inFirst + inSecond + 1;
        Files.write(data.resolve("a.txt"), values.text(first));
        Files.write(data.resolve("b.txt"), values.text(second));

        LabInput input = simulated(files + "x" + splitsPerFile * goal + "m");
        return new Worksheet(
                "Blocks are 128 MiB. Unless a question says otherwise, the input is " + files + " files of "
                        + splitsPerFile * goal + " MiB each.",
                new Question(
                        "You ask the new API (text) for " + asked + " maps. How many do you get?",
                        new Planning(TEXT, input).maps(asked),
                        "The new API never reads mapreduce.job.maps. Each file is smaller than a block, so it is one split."),
                new Question(
                        "You ask the old API (text-old) for " + asked + " maps. What is its goal size, in MiB?",
                        Scale.MIB,
                        new Planning(TEXT_OLD, input).maps(asked).asking(Planning::largestSplit),
                        "The goal size is the total of all the files, divided by the maps asked for."),
                new Question(
                        "You ask text-old for 2 maps. How many do you get?",
                        new Planning(TEXT_OLD, input).maps(2),
                        "A large goal size doesn't combine files. There is still one map for each."),
                new Question(
                        "You ask text-old for " + asked + " maps, but minsize is " + 3 * goal
                                + " MiB. How many do you get?",
                        new Planning(TEXT_OLD, input).maps(asked).minSize(3 * goal + "m"),
                        "max() is applied last, so minsize beats the goal size."),
                new Question(
                        "The input is now one file of " + large
                                + " MiB, and you ask text-old for 2 maps. How many do you get?",
                        new Planning(TEXT_OLD, simulated("1x" + large + "m")).maps(2),
                        "min(goal size, block size) caps a split at one block. So there is at least one map per block."),
                new Question(
                        "Now a real job. data/a.txt is " + first + " KiB and data/b.txt is " + second
                                + " KiB. You ask text-old for " + realAsked + " maps. How many are launched?",
                        new Planning(TEXT_OLD, real("data")).maps(realAsked).andRun(),
                        "The goal size comes from the total, but each file is split separately and has its own remainder."));
    }
}
