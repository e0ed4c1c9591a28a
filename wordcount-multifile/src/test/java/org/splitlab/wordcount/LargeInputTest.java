package org.splitlab.wordcount;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.testdata.TextCodec;

/** These run in the 512 MB heap that the build gives to tests. */
class LargeInputTest {
    private static final int WORD_LIMIT = 16 << 20;

    private Counting counting;

    @BeforeEach
    void makeInput(@TempDir Path directory) throws IOException {
        counting = new Counting(directory);
    }

    @Test
    void aLineOfOneGigabyte() throws Exception {
        byte[] megabyte =
                TextCodec.GZIP.compress("seventy letters ".repeat(1 << 16).getBytes(UTF_8));
        try (OutputStream out = Files.newOutputStream(counting.input.resolve("line.gz"))) {
            for (int member = 0; member < 1024; member++) {
                out.write(megabyte);
            }
        }

        assertThat(counting.lines()).isEqualTo("letters\t67108864\nseventy\t67108864\n");
    }

    @Test
    void thirtyMillionDistinctWords() throws Exception {
        int words = 30_000_000;
        int first = 100_000_000;
        try (Writer out = Files.newBufferedWriter(counting.input.resolve("numbers"))) {
            for (long index = 0; index < words; index++) {
                out.write(first + index * 7_000_003 % words + " ");
            }
        }

        assertThat(counting.run().distinctWords()).isEqualTo(words);
        try (Stream<String> lines = Files.lines(counting.output.resolve("part-r-00000"))) {
            int[] expected = {first};
            assertThat(lines.filter(line -> line.equals(expected[0]++ + "\t1")).count())
                    .isEqualTo(words);
        }
    }

    @Test
    void aWordMayReachTheLimitButNotPassIt() throws Exception {
        String longest = "x".repeat(WORD_LIMIT);
        counting.write("text", "a " + longest + " " + longest);
        assertThat(counting.lines("--maps=3").equals("a\t1\n" + longest + "\t2\n"))
                .isTrue();

        Path file = counting.write("text", "a " + longest + "x");
        assertThatThrownBy(counting::run)
                .hasMessageContainingAll(file.toString(), "word at offset 2", Integer.toString(WORD_LIMIT));
    }
}
