package org.splitlab.wordcount;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.hadoop.fs.FileUtil;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.testdata.NaiveWordCount;
import org.splitlab.testdata.TextCodec;

class WordCountPropertyTest {
    private Path directory;

    record StoredText(String text, TextCodec codec) {}

    @BeforeTry
    void makeDirectory() throws IOException {
        directory = Files.createTempDirectory("count");
    }

    @AfterTry
    void removeDirectory() {
        FileUtil.fullyDelete(directory.toFile());
    }

    @Provide
    Arbitrary<List<StoredText>> files() {
        Arbitrary<String> texts = Arbitraries.of(
                        "a",
                        "b",
                        "The",
                        "é",
                        "日本",
                        "😀",
                        "\u00a0",
                        "\u000b",
                        "\0",
                        "fifteen-bytes-a",
                        " ",
                        " ",
                        "\t",
                        "\f",
                        "\n",
                        "\r",
                        "\r\n")
                .list()
                .ofMaxSize(60)
                .map(parts -> String.join("", parts));
        return Combinators.combine(texts, Arbitraries.of(TextCodec.class))
                .as(StoredText::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    @Property(tries = 30, seed = "9")
    void aRealJobGivesTheNaiveCounts(
            @ForAll("files") List<StoredText> files,
            @ForAll @IntRange(min = 7, max = 200) int splitSize,
            @ForAll @IntRange(min = 1, max = 64) int bufferSize)
            throws Exception {
        Counting counting = new Counting(directory);
        NaiveWordCount naive = new NaiveWordCount();
        int number = 0;
        for (StoredText file : files) {
            counting.write(number++ + ".txt" + file.codec.suffix(), file.codec.compress(file.text.getBytes(UTF_8)));
            naive.add(file.text);
        }
        counting.conf.setInt(FileSettings.BUFFER_BYTES, bufferSize);

        assertThat(counting.lines("--max-split-size=" + splitSize)).isEqualTo(naive.lines());
    }
}
