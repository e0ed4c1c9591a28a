package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.testdata.NaiveWordCount;
import org.splitlab.testdata.TextCodec;

class EachLineOnceTest {
    private Path directory;

    @BeforeProperty
    void makeDirectory() throws IOException {
        directory = Files.createTempDirectory("lines");
    }

    @AfterProperty
    void removeDirectory() {
        FileUtil.fullyDelete(directory.toFile());
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "a",
                        "word",
                        "é",
                        "日本",
                        "😀",
                        " ",
                        "\t",
                        "\f",
                        "\u000b",
                        "\n",
                        "\r",
                        "\r\n",
                        "\n\n",
                        "a-rather-longer-word-than-most")
                .list()
                .ofMaxSize(30)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<String> markedCharsets() {
        return Arbitraries.of("", "", "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE");
    }

    @Property(tries = 400, seed = "1")
    void forAnySplitBufferEndingBomAndCodec(
            @ForAll("texts") String text,
            @ForAll @IntRange(min = 1, max = 40) int splitSize,
            @ForAll @IntRange(min = 1, max = 40) int bufferSize,
            @ForAll TextCodec codec,
            @ForAll("markedCharsets") String charset)
            throws Exception {
        byte[] bytes = charset.isEmpty() ? text.getBytes(UTF_8) : ("\ufeff" + text).getBytes(charset);
        Path file = Files.write(directory.resolve("text" + codec.suffix()), codec.compress(bytes));
        // Each bzip2 chunk decodes a block or two, so one-byte chunks are left to a test of their own.
        int size = codec == TextCodec.BZIP2 ? 8 * splitSize : splitSize;

        List<Reading.Line> lines =
                new Reading(file).with(FileSettings.BUFFER_BYTES, bufferSize).read(Reading.splitEvery(file, size));

        assertThat(lines).extracting(Reading.Line::text).isEqualTo(text.lines().toList());
        byte[] utf8 = (charset.equals("UTF-8") ? "\ufeff" + text : text).getBytes(UTF_8);
        for (Reading.Line line : lines) {
            assertThat(new String(utf8, (int) line.offset(), utf8.length - (int) line.offset(), UTF_8))
                    .startsWith(line.text());
        }
        assertThat(lines).extracting(Reading.Line::offset).doesNotHaveDuplicates();
    }

    @Property(tries = 300, seed = "2")
    void runsHoldEachWordOnce(
            @ForAll("texts") String text,
            @ForAll @IntRange(min = 1, max = 40) int splitSize,
            @ForAll @IntRange(min = 1, max = 40) int bufferSize)
            throws Exception {
        Path file = Files.writeString(directory.resolve("text"), text);

        List<String> runs = new Reading(file)
                .with(FileSettings.DELIMITERS, Delimiters.WHITESPACE)
                .with(FileSettings.BUFFER_BYTES, bufferSize)
                .with(FileInputFormat.SPLIT_MAXSIZE, splitSize)
                .texts();

        assertThat(new NaiveWordCount().add(String.join(" ", runs)).counts())
                .isEqualTo(new NaiveWordCount().add(text).counts());
    }

    @Property(tries = 40, seed = "3")
    void inJoinedBzip2Streams(
            @ForAll @Size(min = 1, max = 4) List<@net.jqwik.api.From("texts") String> parts,
            @ForAll @IntRange(min = 1, max = 90) int splitSize)
            throws Exception {
        Path file = directory.resolve("joined.bz2");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (String part : parts) {
                out.write(TextCodec.BZIP2.compress(part.getBytes(UTF_8)));
            }
        }

        assertThat(new Reading(file).with(FileSettings.EXACT_OFFSETS, false).read(Reading.splitEvery(file, splitSize)))
                .extracting(Reading.Line::text)
                .isEqualTo(String.join("", parts).lines().toList());
    }

    @Property(tries = 4, seed = "4")
    void inBzip2BlocksThatBeginAtAnyBit(@ForAll @IntRange(min = 5_000, max = 200_000) int splitSize) throws Exception {
        List<String> lines =
                new Random(splitSize).longs(50_000).mapToObj(Long::toHexString).toList();
        Path file = directory.resolve("blocks.bz2");
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write("BZ".getBytes(UTF_8));
            try (OutputStream smallBlocks =
                    new org.apache.hadoop.io.compress.bzip2.CBZip2OutputStream(new BufferedOutputStream(out), 1)) {
                smallBlocks.write(String.join("\r\n", lines).getBytes(UTF_8));
            }
        }
        Reading reading = new Reading(file)
                .with(FileSettings.EXACT_OFFSETS, false)
                .with(FileInputFormat.SPLIT_MAXSIZE, splitSize);

        assertThat(reading.splits()).hasSizeGreaterThan(1);
        assertThat(new TreeSet<>(reading.texts())).isEqualTo(new TreeSet<>(lines));
        assertThat(reading.texts()).hasSameSizeAs(lines);
    }

    @Property(tries = 30, seed = "5")
    void inAGivenCharset(@ForAll @IntRange(min = 1, max = 12) int splitSize, @ForAll("givenCharsets") String charset)
            throws Exception {
        String text = charset.matches("windows-1252|IBM037") ? "café crème\r\nnaïve\r\n" : "表示 ソフト\r\n能力 予定\n";
        Path file = Files.write(directory.resolve("given"), text.getBytes(charset));

        assertThat(new Reading(file)
                        .with(FileSettings.EXACT_OFFSETS, false)
                        .with(FileSettings.ENCODING, charset)
                        .read(Reading.splitEvery(file, splitSize)))
                .extracting(Reading.Line::text)
                .isEqualTo(text.lines().toList());
    }

    @Property(tries = 6, seed = "6")
    void offsetsAreTrueInBzip2AndTranscodedFiles(@ForAll boolean bzip2, @ForAll @IntRange(min = 2, max = 5) int maps)
            throws Exception {
        byte[] part = bzip2 ? TextCodec.BZIP2.compress("café\n".getBytes(UTF_8)) : "café\n".getBytes("windows-1252");
        Path file = Files.write(directory.resolve(bzip2 ? "offsets.bz2" : "offsets"), Packing.join(part, part, part));
        Reading reading = new Reading(file)
                .with(FileSettings.MAPS, maps)
                .with(FileSettings.ENCODING, bzip2 ? "UTF-8" : "windows-1252");

        assertThat(reading.splits()).hasSize(1);
        assertThat(reading.read(Reading.splitEvery(file, part.length)))
                .extracting(Reading.Line::offset)
                .containsExactly(0L, 6L, 12L);
    }

    @Provide
    Arbitrary<String> givenCharsets() {
        return Arbitraries.of("windows-1252", "IBM037", "Shift_JIS", "ISO-2022-JP", "UTF-16LE");
    }
}
