package org.splitlab.wordcount;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.jobs.JobProgress;
import org.splitlab.testdata.TextCodec;
import org.splitlab.wordcount.tally.WordFinder;

class LocateJobTest {
    private Counting counting;

    @BeforeEach
    void makeInput(@TempDir Path directory) throws IOException {
        counting = new Counting(directory);
    }

    @Test
    void offsetsAreTrueInEveryKindOfFile() throws Exception {
        String text = "é cat\ncats " + "x ".repeat(50) + "cat";
        counting.write("a", text);
        counting.write("b.bz2", TextCodec.BZIP2.compress(text.getBytes(UTF_8)));
        counting.write("c", "\ufeff" + text);
        counting.write("d", text.getBytes(UTF_16));

        assertThat(locate(List.of("cat"), "--max-split-size=40"))
                .containsExactly(
                        "a\t3\tcat",
                        "a\t112\tcat",
                        "b.bz2\t3\tcat",
                        "b.bz2\t112\tcat",
                        "c\t6\tcat",
                        "c\t115\tcat",
                        "d\t3\tcat",
                        "d\t112\tcat");
    }

    @Test
    void offsetsInAGivenEncodingCountUtf8() throws Exception {
        counting.write("a", "é é é é thé".getBytes(ISO_8859_1));

        assertThat(locate(List.of("thé"), "--encoding=ISO-8859-1", "--maps=4")).containsExactly("a\t12\tthé");
    }

    @Test
    void anyWordCanBeSought() throws Exception {
        counting.write("a", "a,b ${user.name} a");

        assertThat(locate(List.of("${user.name}", "a,b"))).containsExactly("a\t0\ta,b", "a\t4\t${user.name}");
    }

    @Test
    void unicodeWordsMatchInsidePunctuation() throws Exception {
        counting.write("a", "«Cat», cats");

        assertThat(locate(List.of("CAT"), "--tokens=words")).containsExactly("a\t2\tcat");
    }

    @ParameterizedTest
    @ValueSource(strings = {"two words", "", " "})
    void whatIsNotOneWordIsRefused(String word) {
        assertThatThrownBy(() -> locate(List.of(word)))
                .isInstanceOf(WordFinder.NotOneWordException.class)
                .hasMessageContaining("not one word");
    }

    private List<String> locate(List<String> words, String... options) throws Exception {
        WordCountArguments.Shared arguments = counting.parse(new WordCountArguments.Shared(), options);
        LocateJob.Result result =
                LocateJob.run(counting.conf, arguments.input(), words, arguments.destination(), JobProgress.UNHEARD);
        List<String> lines = Files.readAllLines(counting.output.resolve("part-r-00000"));
        assertThat(lines).hasSize((int) result.matches());
        return lines.stream()
                .map(line -> line.replace("file:" + counting.input + "/", ""))
                .toList();
    }
}
