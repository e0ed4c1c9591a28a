package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.formats.InputException;
import org.splitlab.testdata.TextCodec;

class DamagedFilesTest {
    private static final byte[] TEXT = "one two three\nfour five six\n".getBytes(UTF_8);

    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void anArchiveTruncatedAtAnyByteIsRefused(TextCodec codec) throws Exception {
        byte[] member = codec.compress(TEXT);
        byte[] joined =
                ByteBuffer.allocate(2 * member.length).put(member).put(member).array();
        Path file = Files.write(directory.resolve("part" + codec.suffix()), joined);
        assertThat(new Reading(file).texts()).hasSize(4);

        for (int length = 1; length < joined.length; length++) {
            // Truncated between the members, it is a valid file.
            if (length != member.length) {
                Files.write(file, Arrays.copyOf(joined, length));
                assertRefused(new Reading(file).with(FileSettings.MAPS, 2), file, "is truncated");
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "BZIP2", "DEFLATE"})
    void aFlippedBitIsRefusedOrHarmless(TextCodec codec) throws Exception {
        byte[] member = codec.compress(TEXT);
        Path file = directory.resolve("flipped" + codec.suffix());
        for (int index = 0; index < 2 * member.length; index++) {
            byte[] joined = ByteBuffer.allocate(2 * member.length)
                    .put(member)
                    .put(member)
                    .array();
            joined[index] ^= 0x10;
            Files.write(file, joined);
            try {
                assertThat(new Reading(file).texts())
                        .as("byte %d", index)
                        .containsExactly("one two three", "four five six", "one two three", "four five six");
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageContaining(file.toString());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        ".gz, gzip",
        ".bz2, bzip2",
        ".deflate, zlib",
        ".snappy, Snappy",
        ".zst, Zstandard",
        ".lz4, LZ4",
        ".xz, xz",
        ".tar, tar",
        ".zip, zip"
    })
    void plainTextUnderAnArchivesNameIsRefused(String suffix, String format) throws Exception {
        Path file = Files.write(directory.resolve("plain" + suffix), TEXT);

        assertRefused(new Reading(file), file, "not in " + format + " format");
    }

    @Test
    void anEmptySnappyMemberEndsNothing() throws Exception {
        Path file = Files.write(directory.resolve("joined.snappy"), TextCodec.SNAPPY.compress(new byte[0]));
        Files.write(file, TextCodec.SNAPPY.compress(TEXT), StandardOpenOption.APPEND);

        assertThat(new Reading(file).texts()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, 1", "UTF-8, 3", "UTF-16, 1", "UTF-16, 3"})
    void aFileThatShrinksAfterPlanningIsNamed(String charset, int maps) throws Exception {
        byte[] bytes = "one\ntwo\nthree\nfour\n".getBytes(charset);
        Path file = Files.write(directory.resolve("shrinking"), bytes);
        Reading reading = new Reading(file).with(FileSettings.MAPS, maps);
        List<InputSplit> splits = reading.splits();
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 2));

        assertThatThrownBy(() -> reading.read(splits)).hasMessageContainingAll(file.toString(), "shrunk");
    }

    @Test
    void aFileThatVanishesAfterPlanningIsNamed() throws Exception {
        Path file = Files.write(directory.resolve("vanishing"), TEXT);
        Reading reading = new Reading(file);
        List<InputSplit> splits = reading.splits();
        Files.delete(file);

        assertThatThrownBy(() -> reading.read(splits)).hasMessageContainingAll(file.toString(), "gone");
    }

    @Test
    void bytesOutsideTheGivenCharsetAreRefused() throws Exception {
        Path file = Files.write(directory.resolve("latin"), "café".getBytes(ISO_8859_1));

        assertRefused(new Reading(file).with(FileSettings.ENCODING, "US-ASCII"), file, "not valid in US-ASCII");
    }

    @Test
    void aLineMayReachTheLimitButNotPassIt() throws Exception {
        Path file = Files.writeString(directory.resolve("long"), "a\n" + "b".repeat(100) + "\nc");

        assertThat(new Reading(file).with(FileSettings.MAX_RECORD_BYTES, 100).texts())
                .hasSize(3);
        assertRefused(
                new Reading(file).with(FileSettings.MAX_RECORD_BYTES, 99),
                file,
                "line at offset 2 is longer than the limit of 99");
    }

    @Test
    void everyFileIsClosedAfterSuccessAndFailure() throws Exception {
        Path openFiles = Path.of("/proc/self/fd");
        org.junit.jupiter.api.Assumptions.assumeTrue(Files.isDirectory(openFiles));
        for (TextCodec codec : TextCodec.values()) {
            Files.write(directory.resolve("valid" + codec.suffix()), codec.compress(TEXT));
        }
        assertThat(new Reading(directory).with(FileSettings.MAPS, 12).texts()).hasSize(10);
        Path damaged = Files.write(directory.resolve("damaged.gz"), TEXT);
        assertRefused(new Reading(damaged), damaged, "damaged");

        for (File descriptor : openFiles.toFile().listFiles()) {
            assertThat(descriptor.getCanonicalPath()).doesNotStartWith(directory.toString());
        }
    }

    private static void assertRefused(Reading reading, Path file, String cause) throws IOException {
        assertThatThrownBy(reading::texts, "%d bytes", Files.size(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }
}
