package org.splitlab.labs.course;

import static org.splitlab.labs.course.LabInput.real;
import static org.splitlab.labs.course.LabInput.simulated;
import static org.splitlab.mapcounts.formats.Formats.TEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.labs.answers.Scale;

/** Lab 1. */
final class BlocksLab {
    private BlocksLab() {}

    static Worksheet prepare(SeededValues values, Path data) throws IOException {
        int block = values.oneOf(64, 128, 256);
        int ordinary = values.between(5, 12) * block + values.between(block * 5 / 8, block * 7 / 8);
        int justOver = values.between(2, 9) * block + values.between(2, block / 10);
        int smallFiles = values.between(20, 90);
        int smallSize = values.between(2, 9);
        int realSplit = 10 * values.between(4, 9);
        int realSize = values.between(2, 5) * realSplit + values.oneOf(realSplit / 10 - 1, realSplit / 10 + 1);
        Files.write(data.resolve("log.txt"), values.text(realSize));

        LabInput first = simulated("1x" + ordinary + "m", block + "m");
        LabInput second = simulated("1x" + justOver + "m", block + "m");
        return new Worksheet(
                "Your cluster's blocks are " + block + " MiB. The format is `text` throughout.",
                new Question(
                        "How many maps read one file of " + ordinary + " MiB?",
                        new Planning(TEXT, first),
                        "With nothing set, the split size is the block size. A remainder over 10% of that gets its own map."),
                new Question(
                        "How many maps read one file of " + justOver + " MiB?",
                        new Planning(TEXT, second),
                        "Rounding up gives the number of blocks, not of maps. Splitting stops once at most 1.1 x the"
                                + " split size is left, so a small remainder joins the split before it."),
                new Question(
                        "How large is the largest split of that " + justOver + " MiB file, in MiB?",
                        Scale.MIB,
                        new Planning(TEXT, second).asking(Planning::largestSplit),
                        "The remainder isn't dropped. The last split takes it, and is larger than a block."),
                new Question(
                        "The " + ordinary + " MiB file again, with maxsize set to " + block / 4
                                + " MiB. How many maps?",
                        new Planning(TEXT, first).maxSize(block / 4 + "m"),
                        "A maxsize below the block size becomes the split size, and the 10% allowance shrinks with it."),
                new Question(
                        "The " + ordinary + " MiB file, with maxsize set to " + 3 * block
                                + " MiB instead. How many maps?",
                        new Planning(TEXT, first).maxSize(3 * block + "m"),
                        "min(maxsize, block size) is still the block size. Only minsize makes splits larger."),
                new Question(
                        "How many maps read " + smallFiles + " files of " + smallSize
                                + " MiB each, with minsize set to 1 GiB?",
                        new Planning(TEXT, simulated(smallFiles + "x" + smallSize + "m", block + "m")).minSize("1g"),
                        "No split spans two files, so no setting gives fewer maps than there are files."),
                new Question(
                        "Now a real job. data/log.txt is " + realSize + " KiB, far less than a block, and maxsize is "
                                + realSplit + " KiB. How many maps are launched?",
                        new Planning(TEXT, real("data/log.txt"))
                                .maxSize(realSplit + "k")
                                .andRun(),
                        "The remainder is close to 10% of the split size. It gets its own map only if it is over 10%."));
    }
}
