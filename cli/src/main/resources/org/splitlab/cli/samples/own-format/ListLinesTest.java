package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These fail until the TODOs are done. Marking tries more than they do, so add your own. */
class ListLinesTest {
    @TempDir
    Path temp;

    @Test
    void smallFilesShareAMap() throws Exception {
        Inputs.write(temp.resolve("in/a.txt"), "one\ntwo\n");
        Inputs.write(temp.resolve("in/b.txt"), "three\n");

        LocalRun run = run(100);

        assertEquals(1, run.parts().size());
        assertEquals(List.of("a.txt:0\tone", "a.txt:4\ttwo", "b.txt:0\tthree"), sortedLines(run));
    }

    @Test
    void aLineAcrossABoundaryIsReadOnce() throws Exception {
        Inputs.write(temp.resolve("in/a.txt"), "one\nacross\nlast\n");

        LocalRun run = run(8);

        assertEquals(2, run.parts().size());
        assertEquals(List.of("a.txt:0\tone", "a.txt:11\tlast", "a.txt:4\tacross"), sortedLines(run));
    }

    @Test
    void aGzipFileIsReadWhole() throws Exception {
        Inputs.write(temp.resolve("in/a.txt.gz"), "one\ntwo\n");

        assertEquals(List.of(List.of("a.txt.gz:0\tone", "a.txt.gz:4\ttwo")), run(8).parts());
    }

    private LocalRun run(int maxSize) throws Exception {
        String setting = "mapreduce.input.fileinputformat.split.maxsize=" + maxSize;
        return LocalRun.of(new ListLines(), "-D", setting, temp.resolve("in"), temp.resolve("out"));
    }

    private static List<String> sortedLines(LocalRun run) {
        return run.lines().stream().sorted().toList();
    }
}
