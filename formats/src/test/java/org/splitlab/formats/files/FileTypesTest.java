package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.Packing.Codec;

class FileTypesTest {
    private static final byte[] TEXT = "one two\nthree\n".getBytes(UTF_8);

    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource
    void aCodecIsReadUnderAnyNameAndByAnyNumberOfMaps(Codec codec) throws Exception {
        List<String> lines =
                new Random(1).longs(4_000).mapToObj(Long::toHexString).toList();
        byte[] large = codec.compress(String.join("\n", lines).getBytes(UTF_8));
        for (String name : List.of("log" + codec.suffix, "log" + codec.suffix + ".1", "part-0001", "wrong.gz")) {
            assertThat(reading(name, codec.compress(TEXT))
                            .with(FileSettings.MAPS, 3)
                            .texts())
                    .as(name)
                    .containsExactly("one two", "three");
            assertThat(reading(name, large).with(FileSettings.MAPS, 2).texts())
                    .as(name)
                    .isEqualTo(lines);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ZSTANDARD", "XZ", "HADOOP_LZ4", "FRAMED_LZ4"})
    void concatenatedStreamsAreReadAndTruncatedOnesRefused(Codec codec) throws Exception {
        byte[] stream = codec.compress(TEXT);
        byte[] two = Packing.join(stream, stream);
        assertThat(reading("two" + codec.suffix, two).texts()).hasSize(4);

        for (int length = 1; length < two.length; length++) {
            if (length != stream.length) {
                assertRefused(
                        reading("part" + codec.suffix, Arrays.copyOf(two, length)),
                        "part" + codec.suffix,
                        "is truncated");
            }
        }
    }

    @Test
    void linkedLz4BlocksWithChecksumsAreRead() throws Exception {
        List<String> lines = new Random(2)
                .ints(20_000, 0, 3_000)
                .mapToObj(number -> "line " + number)
                .toList();
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = new FramedLZ4CompressorOutputStream(
                stored,
                new FramedLZ4CompressorOutputStream.Parameters(
                        FramedLZ4CompressorOutputStream.BlockSize.K64,
                        true,
                        true,
                        true,
                        BlockLZ4CompressorOutputStream.createParameterBuilder()
                                .tunedForSpeed()
                                .build()))) {
            for (String line : lines) {
                out.write((line + "\n").getBytes(UTF_8));
            }
        }

        assertThat(reading("linked.lz4", stored.toByteArray()).texts()).isEqualTo(lines);
    }

    @ParameterizedTest
    @EnumSource(names = {"ZSTANDARD", "XZ", "FRAMED_LZ4"})
    void aFlippedBitIsRefusedOrHarmless(Codec codec) throws Exception {
        byte[] valid = codec.compress(TEXT);
        for (int index = 0; index < valid.length; index++) {
            byte[] bytes = valid.clone();
            bytes[index] ^= 0x10;
            try {
                assertThat(reading("flipped" + codec.suffix, bytes).texts())
                        .as("byte %d", index)
                        .containsExactly("one two", "three");
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageContaining("flipped" + codec.suffix);
            }
        }
    }

    @Test
    void skippableZstandardFramesAreSkipped() throws Exception {
        byte[] skippable = HexFormat.of().parseHex("502a4d180400000001020304");
        byte[] frame = Codec.ZSTANDARD.compress(TEXT);

        assertThat(reading("pzstd", Packing.join(skippable, frame, skippable, frame, skippable))
                        .texts())
                .hasSize(4);
    }

    @Test
    void aZstandardWindowPastTheLimitIsNamed() throws Exception {
        // One raw block that holds "a", in a frame with a window of 8 MiB and then of 9.
        assertThat(reading("a.zst", HexFormat.of().parseHex("28b52ffd006809000061"))
                        .texts())
                .containsExactly("a");
        assertRefused(reading("a.zst", HexFormat.of().parseHex("28b52ffd006909000061")), "a.zst", "limit of 8 MiB");
    }

    @Test
    void anAbsentCodecIsNamedWithItsSetting() throws Exception {
        assertThatThrownBy(reading("a", TEXT).with("io.compression.codecs", "absent.Codec")::splits)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("io.compression.codecs lists absent.Codec", "-libjars");
    }

    @Test
    void gzipMayEndInZerosButInNothingElse() throws Exception {
        byte[] gzip = Codec.GZIP.compress(TEXT);

        assertThat(reading("a.gz", Packing.join(gzip, gzip, new byte[10_000])).texts())
                .hasSize(4);
        assertRefused(reading("a.gz", Packing.join(gzip, new byte[10], gzip)), "a.gz", "damaged");
        assertRefused(reading("a.gz", Packing.join(gzip, TEXT)), "a.gz", "damaged");
    }

    @ParameterizedTest
    @CsvSource({
        "5041523115001500, Parquet",
        "4f52431100000a06, ORC",
        "4f626a0104166176, Avro",
        "377abcaf271c0004, 7z",
        "526172211a070100, RAR",
        "894c5a4f000d0a1a, LZO",
        "1f9d906f6e650001, Unix compress",
        "5d00008000ffffffffffffffff00, LZMA"
    })
    void anotherFormatIsRefusedByName(String head, String format) throws Exception {
        byte[] bytes = HexFormat.of().parseHex(head);

        assertRefused(reading("part-0", bytes), "part-0", "it is in " + format);
        assertRefused(reading("a.gz", Codec.GZIP.compress(bytes)), "a.gz", "it is in " + format);
        assertRefused(reading("a.tar", Packing.tar(new Packing.Member("x", bytes))), "a.tar!/x", "it is in " + format);
    }

    @Test
    void aSequenceFileIsRefused() throws Exception {
        Path file = directory.resolve("part-r-00000");
        try (SequenceFile.Writer writer = SequenceFile.createWriter(
                new Configuration(),
                SequenceFile.Writer.file(Reading.path(file)),
                SequenceFile.Writer.keyClass(Text.class),
                SequenceFile.Writer.valueClass(Text.class))) {
            writer.append(new Text("a"), new Text("b"));
        }

        assertRefused(new Reading(file), "part-r-00000", "SequenceFile");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PAR1 is a gene",
                "ORC",
                "ORCHID\u0001Hive\u0001row",
                "SEQUEL",
                "BZh91AY&SY",
                "PK",
                "Obj",
                "Rar!",
                "x^2 + y\u0001z"
            })
    void textThatBeginsLikeAMagicNumberIsText(String line) throws Exception {
        assertThat(reading("text", line.getBytes(UTF_8)).texts()).containsExactly(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-32"})
    void aByteOrderIsNeverAssumed(String charset) throws Exception {
        for (String order : List.of("LE", "BE")) {
            byte[] bytes = "one two".getBytes(charset + order);

            assertRefused(
                    reading("text", bytes).with(FileSettings.ENCODING, charset),
                    "text",
                    charset + "LE",
                    charset + "BE");
            assertThat(reading("text", bytes)
                            .with(FileSettings.ENCODING, charset + order)
                            .texts())
                    .containsExactly("one two");
            assertThat(reading("text", "\ufeffone".getBytes(charset + order))
                            .with(FileSettings.ENCODING, charset)
                            .texts())
                    .containsExactly("one");
        }
    }

    private Reading reading(String name, byte[] bytes) throws IOException {
        return new Reading(Files.write(directory.resolve(name), bytes));
    }

    private void assertRefused(Reading reading, String name, String... causes) throws IOException {
        assertThatThrownBy(reading::texts, "%s", name)
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("Cannot read " + directory + "/" + name + ": ")
                .hasMessageContainingAll(causes);
    }
}
