package org.splitlab.labs.course;

import static org.splitlab.labs.course.LabInput.real;
import static org.splitlab.labs.course.LabInput.simulated;
import static org.splitlab.mapcounts.formats.Formats.TEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.labs.answers.Scale;
import org.splitlab.testdata.TextCodec;

/** Lab 3. */
final class CompressionLab {
    private CompressionLab() {}

    static Worksheet prepare(SeededValues values, Path data) throws IOException {
        int bzip2 = values.between(4, 11) * 128 + values.between(20, 120);
        int gzip = bzip2 + values.between(200, 400);
        int plain = values.between(40, 60) * 128 + values.between(20, 120);
        int parts = values.between(3, 6);
        byte[] text = values.text(values.between(200, 300));
        Files.write(data.resolve("log-1.txt.gz"), TextCodec.GZIP.compress(text));
        byte[] realBzip2 = TextCodec.BZIP2.compress(text);
        Files.write(data.resolve("log-2.txt.bz2"), realBzip2);
        int realSplit = values.between(6, 9);

        LabInput gzipped = simulated("1x" + gzip + "m.gz");
        return new Worksheet(
                "Blocks are 128 MiB, and the format is `text` throughout. A day's log is " + plain
                        + " MiB as plain text, " + gzip + " MiB as gzip and " + bzip2 + " MiB as bzip2.",
                new Question(
                        "How many maps read the gzip file?",
                        new Planning(TEXT, gzipped),
                        "It has many blocks, but gzip can be read only from its start, so it isn't splittable."),
                new Question(
                        "How many maps read the bzip2 file?",
                        new Planning(TEXT, simulated("1x" + bzip2 + "m.bz2")),
                        "bzip2 is splittable, and is split by its compressed size. Hadoop never sees the size of the text."),
                new Question(
                        "You set maxsize to 32 MiB, to speed up the job on the gzip file. How many maps now?",
                        new Planning(TEXT, gzipped).maxSize("32m"),
                        "Hadoop checks whether a file is splittable before it looks at any size, so no setting helps."),
                new Question(
                        "You store the log as " + parts + " gzip files of " + gzip / parts
                                + " MiB instead. How many maps?",
                        new Planning(TEXT, simulated(parts + "x" + gzip / parts + "m.gz")),
                        "One map for each gzip file, whatever its size. Whoever writes the files decides the parallelism."),
                new Question(
                        "One job reads the plain file and the single gzip file. How large is its largest split, in MiB?",
                        Scale.MIB,
                        new Planning(TEXT, simulated("1x" + plain + "m,1x" + gzip + "m.gz"))
                                .asking(Planning::largestSplit),
                        "The plain file gives one split per block, but the gzip file is one split. The job waits for that map."),
                new Question(
                        "Now a real job. The directory data holds the same " + (text.length >> 10)
                                + " KiB of text twice: as gzip, and as " + realBzip2.length
                                + " bytes of bzip2. maxsize is " + realSplit + " KiB, which is " + (realSplit << 10)
                                + " bytes. How many maps are launched in all?",
                        new Planning(TEXT, real("data"))
                                .maxSize(realSplit + "k")
                                .andRun(),
                        "Split the bzip2 file by its compressed size, with the 10% allowance, and add one map for the gzip file."));
    }
}
