package org.splitlab.labs.course;

import static org.splitlab.mapcounts.Format.TEXT;
import static org.splitlab.mapcounts.Format.TEXT_OLD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.labs.answers.Scale;

/** Lab 2. */
final class GoalSizeLab {
    private GoalSizeLab() {}

    static Worksheet prepare(SeededValues dice, Path data) throws IOException {
        int files = dice.between(3, 9);
        int pieces = dice.between(4, 6);
        int goal = dice.between(11, 20);
        int asked = files * pieces;
        int large = dice.between(5, 15) * 128 + dice.between(20, 120);
        // Each real file ends in half a goal size, and between them the two halves cost one map more.
        int realGoal = 2 * dice.between(10, 30);
        int inFirst = dice.between(2, 4);
        int inSecond = dice.between(1, 2);
        int first = inFirst * realGoal + realGoal / 2;
        int second = inSecond * realGoal + realGoal / 2;
        int realAsked = inFirst + inSecond + 1;
        Files.write(data.resolve("a.txt"), dice.text(first));
        Files.write(data.resolve("b.txt"), dice.text(second));

        String input = "--files " + files + "x" + pieces * goal + "m";
        return new Worksheet(
                "Blocks are 128 MiB. Unless a question says otherwise, the input is " + files + " files of "
                        + pieces * goal + " MiB each.",
                new Question(
                        "You ask the new API (text) for " + asked + " maps. How many do you get?",
                        new Planning(TEXT, input).maps(asked),
                        "The new API never reads mapreduce.job.maps. Each file is smaller than a block, so is one split."),
                new Question(
                        "You ask the old API (text-old) for " + asked + " maps. What is its goal size, in MiB?",
                        Scale.MIB,
                        new Planning(TEXT_OLD, input).maps(asked).asking(Planning::largestSplit),
                        "The goal size is the total of all the files, divided by the maps asked for."),
                new Question(
                        "You ask text-old for 2 maps. How many do you get?",
                        new Planning(TEXT_OLD, input).maps(2),
                        "A large goal size doesn't join files. There is still one map for each."),
                new Question(
                        "You ask text-old for " + asked + " maps, but minsize is " + 3 * goal
                                + " MiB. How many do you get?",
                        new Planning(TEXT_OLD, input).maps(asked).minSize(3 * goal + "m"),
                        "max() is applied last, so minsize beats the goal size."),
                new Question(
                        "The input is now one file of " + large
                                + " MiB, and you ask text-old for 2 maps. How many do you get?",
                        new Planning(TEXT_OLD, "--files 1x" + large + "m").maps(2),
                        "min(goal size, block size) caps a split at one block. Asking can raise the count, but never lower it."),
                new Question(
                        "Now a real job. data/a.txt is " + first + " KiB and data/b.txt is " + second
                                + " KiB. You ask text-old for " + realAsked + " maps. How many are launched?",
                        new Planning(TEXT_OLD, "./data").maps(realAsked).andRun(),
                        "The goal size comes from the total, but each file is cut on its own and leaves its own tail."));
    }
}
