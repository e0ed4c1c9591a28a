package org.splitlab.wordcount;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.testdata.NaiveWordCount;
import org.splitlab.testdata.Samples;
import org.splitlab.testdata.TextCodec;
import org.splitlab.wordcount.tally.TopWords;

class MultiFileWordCountTest {
    private static final String TEXT = "café au lait\r\nun café\n";
    private static final String COUNTS = "au\t1\ncafé\t2\nlait\t1\nun\t1\n";

    private Counting counting;

    @BeforeEach
    void makeInput(@TempDir Path directory) throws IOException {
        counting = new Counting(directory);
    }

    @Test
    void theSampleTakesOneMap() throws Exception {
        Samples.copyEnglishWords(counting.input);
        NaiveWordCount naive = NaiveWordCount.ofDirectory(counting.input);

        WordCountResult result = counting.run("--top=1");

        assertThat(counting.output.resolve("part-r-00000")).hasContent(naive.lines());
        assertThat(counting.output.toFile().list()).containsExactlyInAnyOrder("_SUCCESS", "part-r-00000");
        assertThat(result.run().maps()).isEqualTo(1);
        assertThat(result.run().input().files()).isEqualTo(4);
        assertThat(result.distinctWords()).isEqualTo(naive.counts().size());
        assertThat(result.top())
                .containsExactly(new TopWords.Entry("the", naive.counts().get("the")));
        assertThat(result.run().notices()).isEmpty();
    }

    @Test
    void splitsOfOneByteChangeNothing() throws Exception {
        counting.write("text", "\ufeff" + TEXT);

        assertThat(counting.lines("--max-split-size=1")).isEqualTo(COUNTS);
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE, NONE", "UTF-16BE, NONE", "UTF-16LE, GZIP", "UTF-16BE, BZIP2"})
    void aFileWithABomCountsAsOneWithout(String charset, TextCodec codec) throws Exception {
        counting.write(
                "text" + codec.suffix().toUpperCase(Locale.ROOT), codec.compress(("\ufeff" + TEXT).getBytes(charset)));

        assertThat(counting.lines("--maps=3")).isEqualTo(COUNTS);
    }

    @Test
    void aGivenEncodingYieldsToABom() throws Exception {
        counting.write("old", "café au lait".getBytes("windows-1252"));
        counting.write("marked", "\ufeffun café");

        assertThat(counting.lines("--encoding=windows-1252", "--maps=4")).isEqualTo(COUNTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"whitespace", "words"})
    void bytesThatAreNotUtf8AreKeptAndTheirFilesNamed(String tokens) throws Exception {
        counting.write("first", "côte côté".getBytes(ISO_8859_1));
        counting.write("second", "côte".getBytes(ISO_8859_1));
        counting.write("valid", "ok");

        WordCountResult result = counting.run("--tokens", tokens);

        assertThat(counting.output.resolve("part-r-00000")).content(ISO_8859_1).isEqualTo("côte\t2\ncôté\t1\nok\t1\n");
        assertThat(result.run().notices())
                .singleElement()
                .asString()
                .contains("splitlab.input.encoding", "/first", "/second")
                .doesNotContain("/valid");
    }

    @Test
    void nulBytesAreKeptAndNoticed() throws Exception {
        counting.write("nul", "a a\0 a\0\0");

        assertThat(counting.run().run().notices()).singleElement().asString().contains("/nul");
        assertThat(counting.output.resolve("part-r-00000")).hasContent("a\t1\na\0\t1\na\0\0\t1\n");
    }

    @Test
    void emptyInputTakesNoMap() throws Exception {
        counting.write("empty.txt", "");
        counting.write("empty.gz", "");
        Files.createDirectory(counting.input.resolve("nothing"));

        assertThat(counting.run().run().maps()).isZero();
        assertThat(counting.output.resolve("part-r-00000")).isEmptyFile();
    }

    @Test
    void oddNamesAreCountedAndNoWordJoinsAcrossFiles() throws Exception {
        for (String name : List.of("a b", "a,b", "a:b", "100%", "a[1]", "@a", "日本語/語", "${user.name}")) {
            counting.write(name, "word");
        }

        assertThat(counting.lines()).isEqualTo("word\t8\n");
    }

    @Test
    void aFileEditedBesideItsOldChecksumIsCountedAsItNowIs() throws Exception {
        try (OutputStream out =
                FileSystem.getLocal(counting.conf).create(new org.apache.hadoop.fs.Path(counting.input + "/text"))) {
            out.write("before".getBytes(UTF_8));
        }
        counting.write("text", "after");

        assertThat(counting.input.resolve(".text.crc")).exists();
        assertThat(counting.lines()).isEqualTo("after\t1\n");
    }

    @Test
    void aDamagedArchiveIsNamedAndTheEarlierOutputRemains() throws Exception {
        counting.write("a", TEXT);
        counting.run();
        counting.write("b.gz", Arrays.copyOf(TextCodec.GZIP.compress(TEXT.getBytes(UTF_8)), 20));

        assertThatThrownBy(counting::run)
                .isInstanceOf(JobFailedException.class)
                .hasMessageStartingWith("Cannot read " + counting.input.resolve("b.gz"));
        assertThat(counting.output.resolve("part-r-00000")).content(UTF_8).isEqualTo(COUNTS);
        assertThat(counting.output.getParent().toFile().list()).containsExactlyInAnyOrder("input", "output");
    }

    @Test
    void wordsAreNormalisedAndLowerCased() throws Exception {
        counting.write("text", "\"Café,\" CAFE\u0301! don't Don’t ﬁne—fine... ΟΔΟΣ 😀 -- '42'");

        assertThat(counting.lines("--tokens=words")).isEqualTo("42\t1\ncafé\t2\ndon't\t2\nfine\t2\nοδος\t1\n");
    }

    @Test
    void perFileKeepsFilesOfOneNameApart() throws Exception {
        Path first = counting.write("x/a.txt", "b a b b");
        Path second = counting.write("y/a.txt", "b");

        WordCountResult result = counting.run("--per-file", "--max-split-size=3");

        assertThat(counting.output.resolve("part-r-00000"))
                .hasContent("file:%1$s\ta\t1\nfile:%1$s\tb\t3\nfile:%2$s\tb\t1\n".formatted(first, second));
        assertThat(List.of(result.words(), result.distinctWords())).containsExactly(5L, 2L);
    }

    @Test
    void eachReducerGetsTheWordsThatHadoopWouldSendIt() throws Exception {
        Samples.copyEnglishWords(counting.input);

        WordCountResult result = counting.run("--reducers=3", "--maps=3", "--top=3");

        List<String> all = new ArrayList<>();
        for (int reducer = 0; reducer < 3; reducer++) {
            for (String line : Files.readAllLines(counting.output.resolve("part-r-0000" + reducer))) {
                assertThat((new Text(line.substring(0, line.indexOf('\t'))).hashCode() & Integer.MAX_VALUE) % 3)
                        .isEqualTo(reducer);
                all.add(line);
            }
        }
        assertThat(all)
                .containsExactlyInAnyOrderElementsOf(NaiveWordCount.ofDirectory(counting.input)
                        .lines()
                        .lines()
                        .toList());
        assertThat(result.top()).isEqualTo(counting.run("--top=3").top());
    }

    @Test
    void runsAsATool() throws Exception {
        counting.write("text", TEXT);
        String[] arguments = {
            "-D", "mapreduce.job.reduces=2", "--maps", "2", counting.input.toString(), counting.output.toString()
        };

        assertThat(ToolRunner.run(new MultiFileWordCount(), arguments)).isZero();
        assertThat(counting.output.resolve("part-r-00001")).exists();
        assertThat(ToolRunner.run(new MultiFileWordCount(), arguments)).isEqualTo(1);
    }
}
