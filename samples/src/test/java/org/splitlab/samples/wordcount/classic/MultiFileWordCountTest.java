package org.splitlab.samples.wordcount.classic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.samples.Inputs;
import org.splitlab.samples.LocalRun;

class MultiFileWordCountTest {
    @TempDir
    Path directory;

    @Test
    void countsPlainAndGzipFilesInAnySubdirectory() throws Exception {
        Inputs.write(directory.resolve("in/a.txt"), "\uFEFFto be\r\nor not");
        Inputs.write(directory.resolve("in/old/a.txt.gz"), "to\tbe\n");
        Inputs.write(directory.resolve("in/empty.txt"), "");

        LocalRun run = LocalRun.of(new MultiFileWordCount(), directory.resolve("in"), directory.resolve("out"));

        assertEquals(List.of("be\t2", "not\t1", "or\t1", "to\t2"), run.lines());
    }

    @Test
    void countsALineOnceWhereverASplitEnds() throws Exception {
        // Lines of 11 bytes and splits of 6, so that splits end at each place in a line.
        Path input = Inputs.write(directory.resolve("a.txt"), "rose bush\r\n".repeat(7));

        LocalRun run = LocalRun.of(
                new MultiFileWordCount(),
                "-Dmapreduce.input.fileinputformat.split.maxsize=6",
                input,
                directory.resolve("out"));

        assertEquals(List.of("bush\t7", "rose\t7"), run.lines());
    }
}
