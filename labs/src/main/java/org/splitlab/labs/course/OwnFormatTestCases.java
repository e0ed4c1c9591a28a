package org.splitlab.labs.course;

import static org.splitlab.testdata.TextCodec.BZIP2;
import static org.splitlab.testdata.TextCodec.GZIP;
import static org.splitlab.testdata.TextCodec.NONE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.splitlab.labs.code.InputFile;
import org.splitlab.labs.code.TestCase;

/** The inputs on which lab 7's code is marked. None of them is in the student's directory. */
public final class OwnFormatTestCases {
    private final SeededValues values;
    private final int maxSize;

    private OwnFormatTestCases(String seed) {
        values = new SeededValues("own-format test cases " + seed);
        maxSize = values.between(1000, 1500);
    }

    public static List<TestCase> of(String seed) throws IOException {
        return new OwnFormatTestCases(seed).all();
    }

    private List<TestCase> all() throws IOException {
        return List.of(
                testCase(
                        "small-files",
                        "Many small files",
                        LineWriter.files(values, "small", NONE, values.between(13, 30), values.between(250, 450))),
                new TestCase(
                        "default-size",
                        "Many small files, and no maxsize",
                        OptionalInt.empty(),
                        LineWriter.files(values, "small", NONE, values.between(35, 60), 4 << 10)),
                testCase("line-across-boundary", "A line across each split boundary", linesAcrossBoundaries()),
                testCase("line-at-boundary", "A line that starts exactly at each split boundary", linesAtBoundaries()),
                testCase("long-line", "A line that is longer than two splits", longLine()),
                testCase("line-ends", "CR LF, empty lines, letters of several bytes, and no last line end", lineEnds()),
                // Each is several times maxsize even when compressed, whichever zlib this Java has.
                testCase("gzip", "gzip files", LineWriter.files(values, "log", GZIP, values.between(2, 4), 32 << 10)),
                testCase("bzip2", "bzip2 files", LineWriter.files(values, "log", BZIP2, 2, 32 << 10)),
                testCase("empty-file", "Empty files among others", withEmptyFiles()));
    }

    private TestCase testCase(String name, String description, List<InputFile> files) {
        return new TestCase(name, description, OptionalInt.of(maxSize), files);
    }

    private List<InputFile> linesAcrossBoundaries() throws IOException {
        LineWriter file = new LineWriter(values, "across", NONE);
        int splits = values.between(4, 8);
        for (int split = 1; split < splits; split++) {
            file.fillTo(split * maxSize - values.between(5, 40)).addWords(60, "\n");
        }
        return wholeSplits(file, splits);
    }

    private List<InputFile> linesAtBoundaries() throws IOException {
        LineWriter file = new LineWriter(values, "aligned", NONE);
        int splits = values.between(4, 8);
        for (int split = 1; split < splits; split++) {
            file.fillTo(split * maxSize);
        }
        return wholeSplits(file, splits);
    }

    private List<InputFile> longLine() throws IOException {
        return wholeSplits(
                new LineWriter(values, "long", NONE).fillTo(maxSize / 2).addWords(3 * maxSize, "\n"), 5);
    }

    /** The first boundary is between a CR and its LF, the second after an LF, and the third within a letter. */
    private List<InputFile> lineEnds() throws IOException {
        return List.of(new LineWriter(values, "ends", NONE)
                .add("café 東京 " + values.word(), "\r\n")
                .add("", "\n")
                .add("", "\r\n")
                .add("  spaces\tand a tab ", "\n")
                .fillTo(maxSize - 41)
                .addWords(40, "\r\n")
                .fillTo(2 * maxSize - 42)
                .addWords(40, "\r\n")
                .fillTo(3 * maxSize - 1)
                .add("été " + values.word(), "\n")
                .fillTo(5 * maxSize - 40)
                .addWords(40, "")
                .finish());
    }

    /** Together they don't fill one split. */
    private List<InputFile> withEmptyFiles() throws IOException {
        List<InputFile> files = new ArrayList<>(LineWriter.files(values, "empty", NONE, 2, 0));
        files.addAll(LineWriter.files(values, "full", NONE, 2, values.between(200, 400)));
        return files;
    }

    /** Hadoop halves no chunk of such a file, so its boundaries are the multiples of maxsize. */
    private List<InputFile> wholeSplits(LineWriter file, int splits) throws IOException {
        return List.of(file.fillTo(splits * maxSize).finish());
    }
}
