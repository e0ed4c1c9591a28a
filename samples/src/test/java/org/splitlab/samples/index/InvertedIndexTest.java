package org.splitlab.samples.index;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.samples.Inputs;
import org.splitlab.samples.LocalRun;

class InvertedIndexTest {
    @TempDir
    Path directory;

    @Test
    void listsTheOffsetsOfEachWordInEachFile() throws Exception {
        String x = "file:" + Inputs.write(directory.resolve("in/x/a.txt"), "to be or\nnot to be");
        String y = "file:" + Inputs.write(directory.resolve("in/y/a.txt.gz"), "née be");

        LocalRun run = LocalRun.of(new InvertedIndex(), directory.resolve("in"), directory.resolve("out"));

        assertEquals(
                List.of(
                        "be\t" + x + "\t3,16",
                        "be\t" + y + "\t5",
                        "not\t" + x + "\t9",
                        "née\t" + y + "\t0",
                        "or\t" + x + "\t6",
                        "to\t" + x + "\t0,13"),
                run.lines());
    }

    @Test
    void theShuffleBringsTheOffsetsFromManyMapsTogetherInOrder() throws Exception {
        Path input = Inputs.write(directory.resolve("a.txt"), "la\n".repeat(1002));

        LocalRun run = LocalRun.of(
                new InvertedIndex(),
                "-Dsplitlab.input.maps=3",
                "-Dmapreduce.job.reduces=2",
                input,
                directory.resolve("out"));

        String first = IntStream.range(0, 1000).mapToObj(line -> "" + 3 * line).collect(joining(","));
        assertEquals(List.of("la\tfile:" + input + "\t" + first, "la\tfile:" + input + "\t3000,3003"), run.lines());
    }
}
