package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.hadoop.fs.FileUtil;
import org.splitlab.testdata.NaiveWordCount;
import org.splitlab.testdata.TextCodec;

class RecordDelimiterTest {
    private static final String KEY = "textinputformat.record.delimiter";

    private Path directory;

    @BeforeProperty
    void makeDirectory() throws IOException {
        directory = Files.createTempDirectory("records");
    }

    @AfterProperty
    void removeDirectory() {
        FileUtil.fullyDelete(directory.toFile());
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings().withChars("aab \n\ré").ofMaxLength(60);
    }

    @Provide
    Arbitrary<String> delimiters() {
        return Arbitraries.of("a", "é", "ab", "aab", "aa", "aba", "a b", " a", "\r", "\r\n", "\n\n");
    }

    @Property(tries = 800, seed = "1")
    void recordsAndWordsEndAtTheDelimiter(
            @ForAll("texts") String text,
            @ForAll("delimiters") String delimiter,
            @ForAll @IntRange(min = 1, max = 30) int splitSize,
            @ForAll @IntRange(min = 1, max = 30) int bufferSize,
            @ForAll boolean utf16)
            throws Exception {
        Path file = Files.write(directory.resolve("text"), text.getBytes(utf16 ? "UTF-16" : "UTF-8"));
        List<String> records = new ArrayList<>(List.of(text.split(Pattern.quote(delimiter), -1)));
        if (records.get(records.size() - 1).isEmpty()) {
            records.remove(records.size() - 1);
        }

        List<Reading.Line> read = reading(file, delimiter, bufferSize).read(Reading.splitEvery(file, splitSize));
        List<Reading.Line> runs = reading(file, delimiter, bufferSize)
                .with(FileSettings.DELIMITERS, Delimiters.WHITESPACE)
                .read(Reading.splitEvery(file, splitSize));

        assertThat(read).extracting(Reading.Line::text).isEqualTo(records);
        long offset = 0;
        for (Reading.Line record : read) {
            assertThat(record.offset()).isEqualTo(offset);
            offset += (record.text() + delimiter).getBytes(UTF_8).length;
        }
        NaiveWordCount words = new NaiveWordCount();
        runs.forEach(run -> words.add(run.text()));
        assertThat(words.counts())
                .isEqualTo(new NaiveWordCount().add(String.join(" ", records)).counts());
    }

    @Property(tries = 20, seed = "2")
    void inSplitBzip2(@ForAll("texts") String text, @ForAll @IntRange(min = 10, max = 90) int splitSize)
            throws Exception {
        byte[] stream = TextCodec.BZIP2.compress(("b" + text + "a").getBytes(UTF_8));
        Path file = Files.write(directory.resolve("text.bz2"), Packing.join(stream, stream, stream));

        assertThat(reading(file, "ab", 16)
                        .with(FileSettings.EXACT_OFFSETS, false)
                        .read(Reading.splitEvery(file, splitSize)))
                .extracting(Reading.Line::text)
                .containsExactly(("b" + text + "a").repeat(3).split("ab", -1));
    }

    private static Reading reading(Path file, String delimiter, int bufferSize) throws IOException {
        return new Reading(file).with(KEY, delimiter).with(FileSettings.BUFFER_BYTES, bufferSize);
    }
}
