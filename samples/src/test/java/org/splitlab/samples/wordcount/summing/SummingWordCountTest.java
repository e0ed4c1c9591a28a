package org.splitlab.samples.wordcount.summing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.samples.Inputs;
import org.splitlab.samples.LocalRun;

class SummingWordCountTest {
    @TempDir
    Path directory;

    @Test
    void countsWords() throws Exception {
        Path input = Inputs.write(directory.resolve("a.txt"), "to be\nor not to be");

        LocalRun run = LocalRun.of(new SummingWordCount(), input, directory.resolve("out"));

        assertEquals(List.of("be\t2", "not\t1", "or\t1", "to\t2"), run.lines());
    }

    @Test
    void countsMoreWordsThanFitInMemory() throws Exception {
        List<String> words =
                IntStream.range(100_000, 150_000).mapToObj(String::valueOf).toList();
        Path input = Inputs.write(directory.resolve("a.txt"), (String.join(" ", words) + "\n").repeat(2));

        LocalRun run = LocalRun.of(
                new SummingWordCount(), "-Dsplitlab.combiner.memory.bytes=1m", input, directory.resolve("out"));

        assertEquals(words.stream().map(word -> word + "\t2").toList(), run.lines());
    }
}
