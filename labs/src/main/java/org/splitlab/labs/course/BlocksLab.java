package org.splitlab.labs.course;

import static org.splitlab.mapcounts.Format.TEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.labs.answers.Scale;

/** Lab 1. */
final class BlocksLab {
    private BlocksLab() {}

    static Worksheet prepare(SeededValues dice, Path data) throws IOException {
        int block = dice.oneOf(64, 128, 256);
        int ordinary = dice.between(5, 12) * block + dice.between(block * 5 / 8, block * 7 / 8);
        int justOver = dice.between(2, 9) * block + dice.between(2, block / 10);
        int smallFiles = dice.between(20, 90);
        int smallSize = dice.between(2, 9);
        int realSplit = 10 * dice.between(4, 9);
        int realSize = dice.between(2, 5) * realSplit + dice.oneOf(realSplit / 10 - 1, realSplit / 10 + 1);
        Files.write(data.resolve("log.txt"), dice.text(realSize));

        String blocks = " --block-size " + block + "m";
        String first = "--files 1x" + ordinary + "m" + blocks;
        String second = "--files 1x" + justOver + "m" + blocks;
        return new Worksheet(
                "Your cluster's blocks are " + block + " MiB. The format is `text` throughout.",
                new Question(
                        "How many maps read one file of " + ordinary + " MiB?",
                        new Planning(TEXT, first),
                        "With nothing set, the split size is the block size. A rest of over a tenth gets its own map."),
                new Question(
                        "How many maps read one file of " + justOver + " MiB?",
                        new Planning(TEXT, second),
                        "Rounding up gives the number of blocks, not of maps. Cutting stops once what is left is at"
                                + " most 1.1 splits, so a short tail joins the split before it."),
                new Question(
                        "How large is the largest split of that " + justOver + " MiB file, in MiB?",
                        Scale.MIB,
                        new Planning(TEXT, second).asking(Planning::largestSplit),
                        "The tail isn't dropped. The last split takes it, and is larger than a block."),
                new Question(
                        "The " + ordinary + " MiB file again, with maxsize set to " + block / 4
                                + " MiB. How many maps?",
                        new Planning(TEXT, first).maxSize(block / 4 + "m"),
                        "A maxsize below the block size becomes the split size, and the allowance shrinks with it."),
                new Question(
                        "The " + ordinary + " MiB file, with maxsize set to " + 3 * block
                                + " MiB instead. How many maps?",
                        new Planning(TEXT, first).maxSize(3 * block + "m"),
                        "min(maxsize, block size) is still the block size. Only minsize makes splits larger."),
                new Question(
                        "How many maps read " + smallFiles + " files of " + smallSize
                                + " MiB each, with minsize set to 1 GiB?",
                        new Planning(TEXT, "--files " + smallFiles + "x" + smallSize + "m" + blocks).minSize("1g"),
                        "Each file is cut on its own and no split spans two, so no setting gives fewer maps than files."),
                new Question(
                        "Now a real job. data/log.txt is " + realSize + " KiB, far less than a block, and maxsize is "
                                + realSplit + " KiB. How many maps are launched?",
                        new Planning(TEXT, "./data/log.txt")
                                .maxSize(realSplit + "k")
                                .andRun(),
                        "The tail is very near a tenth of a split. Work out on which side of it the tail lies."));
    }
}
