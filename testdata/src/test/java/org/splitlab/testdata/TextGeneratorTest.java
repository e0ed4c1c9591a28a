package org.splitlab.testdata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextGeneratorTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource
    void itsExpectedOutputIsTheNaiveCounters(TextSpec.Script script) throws IOException {
        TextGenerator.Corpus corpus = generate(
                "text", new TextSpec(6, 40_000, TextSpec.Sizes.LOGNORMAL, 9000, script, List.of(TextCodec.NONE), 2, 5));

        NaiveWordCount naive = NaiveWordCount.ofDirectory(directory.resolve("text"));
        assertThat(directory.resolve("text/" + TextGenerator.EXPECTED_COUNTS))
                .content(UTF_8)
                .isEqualTo(naive.lines());
        assertThat(corpus.distinctWords()).isEqualTo(naive.counts().size());
    }

    @Test
    void theSeedDecidesTheTextAndTheSizeIsExact() throws IOException {
        generate("first", TextSpec.plain(1, 70_000, 1));
        generate("again", TextSpec.plain(1, 70_000, 1));
        generate("other", TextSpec.plain(1, 70_000, 2));

        assertThat(Files.readAllBytes(directory.resolve("first/text-00000.txt")))
                .hasSize(70_000)
                .isEqualTo(Files.readAllBytes(directory.resolve("again/text-00000.txt")))
                .isNotEqualTo(Files.readAllBytes(directory.resolve("other/text-00000.txt")));
    }

    private TextGenerator.Corpus generate(String name, TextSpec spec) throws IOException {
        return TextGenerator.generate(
                spec,
                FileSystem.getLocal(new Configuration()).getRaw(),
                new org.apache.hadoop.fs.Path(directory.resolve(name).toUri()));
    }
}
