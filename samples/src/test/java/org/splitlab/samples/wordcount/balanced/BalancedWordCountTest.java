package org.splitlab.samples.wordcount.balanced;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.samples.Inputs;
import org.splitlab.samples.LocalRun;

class BalancedWordCountTest {
    @Test
    void countsGzipAndUtf16FilesInAnySubdirectory(@TempDir Path directory) throws Exception {
        Inputs.write(directory.resolve("in/old/a.txt.gz"), "to be\n");
        Files.writeString(directory.resolve("in/notepad.txt"), "or not\r\nto be", StandardCharsets.UTF_16);

        LocalRun run = LocalRun.of(new BalancedWordCount(), directory.resolve("in"), directory.resolve("out"));

        assertEquals(List.of("be\t2", "not\t1", "or\t1", "to\t2"), run.lines());
    }
}
