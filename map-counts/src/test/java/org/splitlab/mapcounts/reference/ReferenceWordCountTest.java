package org.splitlab.mapcounts.reference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.conf;

import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.formats.files.reading.WordOffsetRecordReader;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Sources;
import org.splitlab.mapcounts.formats.Formats;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

/** The reference finds the words that were written, and so does combine-balanced. */
class ReferenceWordCountTest {
    @TempDir
    Path input;

    private interface Codec {
        OutputStream around(OutputStream out) throws IOException;
    }

    @Test
    void readsEachCodecToTheEndOfItsLastStream() throws Exception {
        Map<String, Codec> codecs = Map.of(
                "log.gz.1", GZIPOutputStream::new,
                "b.BZ2", BZip2CompressorOutputStream::new,
                "c.zst", ZstdOutputStream::new,
                "d.xz", XZCompressorOutputStream::new,
                "e.lz4", FramedLZ4CompressorOutputStream::new,
                "f.lz4", new Lz4HadoopStreams()::createOutputStream);
        for (Map.Entry<String, Codec> file : codecs.entrySet()) {
            byte[] first = compress(file.getValue(), utf8("one tw"));
            Files.write(input.resolve(file.getKey()), ArrayUtils.addAll(first, compress(file.getValue(), utf8("o"))));
        }
        Files.write(input.resolve("part-0001"), compress(DeflaterOutputStream::new, utf8("three")));
        Files.writeString(input.resolve("lookalike"), "BZh9 x^2");

        assertWords("one two ".repeat(codecs.size()) + "three BZh9 x^2", conf());
    }

    @Test
    void readsTheMembersOfNestedAndConcatenatedArchives() throws Exception {
        byte[] first = tar(
                Map.of("./a.txt", utf8("one"), "_logs/b", utf8("hidden"), "c.zip", zip("two".getBytes(UTF_16), false)));
        byte[] second = tar(Map.of("d.gz", compress(GZIPOutputStream::new, utf8("three"))));
        Files.write(input.resolve("all.tgz"), compress(GZIPOutputStream::new, ArrayUtils.addAll(first, second)));
        Files.write(input.resolve("e.zip"), zip(utf8("four"), true));

        assertWords("one two three four", conf());
    }

    @Test
    void readsEachVisibleFileOnceInItsCharset() throws Exception {
        Path deep = Files.createDirectories(input.resolve("x/y"));
        Files.createSymbolicLink(
                input.resolve("link"), Files.writeString(deep.resolve("12:00.txt"), "café", ISO_8859_1));
        Files.writeString(input.resolve("bom"), "\ufeffnaïve");
        Files.writeString(input.resolve("_SUCCESS"), "hidden");

        assertWords("café naïve", conf("splitlab.input.encoding", "ISO-8859-1"));
    }

    @ParameterizedTest
    @CsvSource({"'|', a|b c||d|, a b c d", "aa, baaab aa a, b ab a", "<p>, x<<p>y<p, x< y<p"})
    void aRecordDelimiterEndsAWord(String delimiter, String text, String words) throws Exception {
        Files.writeString(input.resolve("a"), text);

        assertWords(words, conf("textinputformat.record.delimiter", delimiter));
    }

    @ParameterizedTest
    @CsvSource({"a.lzo, te\u0001xt", "b.gz, text", "part-m-00000, PAR1\u0015\u0004x"})
    void namesAFileThatItCannotRead(String name, String content) throws IOException {
        Files.writeString(input.resolve(name), content);

        assertThatThrownBy(() -> reference(conf())).hasMessageContaining(name + " can't be read");
    }

    @ParameterizedTest
    @CsvSource({
        "_site/ _site/a=one _site/_b=hidden _other/c=hidden, one",
        "home/.local/logs/ home/.local/logs/a=one home/.local/b=two home/.locale/c=hidden, one two",
        "./ ./.git/ ./.git/a=hidden ./b=one, one",
        "__MACOSX/ __MACOSX/a=hidden b=one, one",
        "k/ k/a=one k/_b=hidden k/in>a k/out>../../.cache k/far>/etc/.x k/_link>_b, one",
        "_k/ _k/a=one _k/.b=hidden _k/link>../_k/a, one"
    })
    void theDirectoryThatWasArchivedHidesNothing(String entries, String words) throws Exception {
        for (byte[] archive : List.of(Entries.tar(entries), Entries.zip(entries))) {
            Files.write(input.resolve("archive"), archive);

            assertWords(words, conf());
        }
    }

    @Test
    void backslashesInAZipSeparateNames() throws Exception {
        byte[] zip = Entries.zip(".\\d\\ .\\d\\a=one .\\d/b=two .\\d\\_c=hidden");
        Files.write(input.resolve("a.zip"), zip);
        Files.write(input.resolve("a.zip.gz"), compress(GZIPOutputStream::new, zip));

        assertWords("one two one two", conf());
    }

    @ParameterizedTest
    @CsvSource({
        "_site/a=one empty=, hidden",
        "k/ k/a=one k/t>..data/t k/..data/t=two, link",
        "k/ k/a=one k/..1/t=two k/..data>..1 k/t>..data/t, link",
        "k/ k/a=one k/.b=two k/t>/k/.b, link"
    })
    void anArchiveWhoseTextIsHiddenIsRefused(String entries, String cause) throws Exception {
        assertBothRefuse("a.tar", Entries.tar(entries), cause);
        assertBothRefuse("a.zip", Entries.zip(entries), cause);
        assertBothRefuse("a.zip.gz", compress(GZIPOutputStream::new, Entries.zip(entries)), cause);
    }

    @Test
    void concatenatedZipFilesAreRefused() throws Exception {
        byte[] zip = Entries.zip("a=one");
        for (byte[] first : List.of(zip, Entries.zip(""))) {
            assertBothRefuse("a.zip.gz", compress(GZIPOutputStream::new, ArrayUtils.addAll(first, zip)), "another zip");
        }
    }

    @Test
    void gnuTarsAreReadUnlessTheyContinueAVolume() throws Exception {
        assertBothRefuse("2.tar", Entries.tar("M:a=ne b=two"), "multi-volume");
        Files.write(input.resolve("a.tar"), Entries.tar("V:label= D:_d/=Ya D:_d/e/=" + "Y".repeat(600) + " _d/a=one"));

        assertWords("one", conf());
    }

    @Test
    void lzmaAndExecutableJarsAreRefused() throws Exception {
        for (int dictionary : new int[] {4096, 1 << 20, 3 << 19}) {
            LZMA2Options options = new LZMA2Options(0);
            options.setDictSize(dictionary);
            for (long size : new long[] {-1, 256}) {
                assertBothRefuse("a", compress(out -> new LZMAOutputStream(out, options, size), new byte[256]), "LZMA");
            }
        }
        byte[] zip = Entries.zip("a=one");
        assertBothRefuse("tool", ArrayUtils.addAll(utf8("#!/bin/sh\n"), zip), "executable jar");
        assertBothRefuse("a.jar", ArrayUtils.addAll(utf8("#!/bin/sh" + "\n".repeat(9000)), zip), "executable jar");
    }

    @Test
    void paddingAndSkippableFramesAreNotText() throws Exception {
        byte[] bzip2 = compress(BZip2CompressorOutputStream::new, utf8("one"));
        assertBothRefuse("a.bz2", ArrayUtils.addAll(Arrays.copyOf(bzip2, 100), bzip2), "damaged");
        Files.write(input.resolve("a.bz2"), Arrays.copyOf(bzip2, 10_240));
        byte[] frame = ArrayUtils.addAll(
                HexFormat.of().parseHex("502a4d180400000001020304"),
                compress(ZstdOutputStream::new, utf8("two" + " ".repeat(300_000))));
        Files.write(input.resolve("pzstd"), ArrayUtils.addAll(frame, frame));

        assertWords("one two two", conf());
    }

    @Test
    void textThatLooksCompressedIsText() throws Exception {
        String row = "x\u0001bar\n";
        Files.writeString(input.resolve("short"), row);
        Files.writeString(input.resolve("long"), row.repeat(200));
        Files.writeString(input.resolve("index.pt.br"), "bom");
        for (int level = 0; level < 2; level++) {
            Deflater deflater = new Deflater(level);
            Files.write(
                    input.resolve("zlib" + level),
                    compress(out -> new DeflaterOutputStream(out, deflater), utf8("one" + " ".repeat(10_000))));
            deflater.end();
        }

        assertWords("x\u0001bar ".repeat(201) + "bom one one", conf());
    }

    @Test
    void aSuccessMarkerIsNoInputEvenWhenNamed() throws IOException {
        Path marker = Files.writeString(input.resolve("_SUCCESS"), "splitlab wordcount");
        List<org.apache.hadoop.fs.Path> named = List.of(new org.apache.hadoop.fs.Path(marker.toUri()));

        assertThat(InputListing.of(conf(), named).files()).isEmpty();
        assertThat(ReferenceWordCount.of(named, conf()).against(new OutputDigest()))
                .isEqualTo(new OutputDigest.Verdict(true, 0, 0));
    }

    private void assertBothRefuse(String name, byte[] bytes, String cause) throws IOException {
        Path file = Files.write(input.resolve(name), bytes);
        assertThatThrownBy(() -> reference(conf()), "the reference").hasMessageContaining(name + " can't be read");
        CombineFileSplit split = new CombineFileSplit(
                new org.apache.hadoop.fs.Path[] {new org.apache.hadoop.fs.Path(file.toUri())},
                new long[] {bytes.length});
        TaskAttemptContext task = new TaskAttemptContextImpl(conf(), new TaskAttemptID());
        try (WordOffsetRecordReader reader = new WordOffsetRecordReader(split, task, 0)) {
            reader.initialize(split, task);
            assertThatThrownBy(() -> {
                        while (reader.nextKeyValue()) {
                            reader.getCurrentValue();
                        }
                    })
                    .hasMessageContainingAll(name, cause);
        }
        Files.delete(file);
    }

    private void assertWords(String words, Configuration conf) throws IOException, InterruptedException {
        OutputDigest expected = new OutputDigest();
        for (String word : words.split(" ", -1)) {
            expected.add(OutputDigest.hash(utf8(word), 0, utf8(word).length), 1);
        }
        OutputDigest.Verdict right = new OutputDigest.Verdict(true, 0, 0);
        assertThat(reference(conf).against(expected)).as("the reference").isEqualTo(right);
        try (Source source = Sources.real(input)) {
            OutputDigest counted = Formats.COMBINE_BALANCED
                    .run(source, conf, JobProgress.UNHEARD)
                    .output();
            assertThat(counted.against(expected)).as("combine-balanced").isEqualTo(right);
        }
    }

    private OutputDigest reference(Configuration conf) throws IOException {
        return ReferenceWordCount.of(List.of(new org.apache.hadoop.fs.Path(input.toUri())), conf);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] compress(Codec codec, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = codec.around(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(Map<String, byte[]> members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(member.getKey());
                entry.setSize(member.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(member.getValue());
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(byte[] content, boolean withLink) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.putArchiveEntry(new ZipArchiveEntry("member"));
            zip.write(content);
            zip.closeArchiveEntry();
            if (withLink) {
                ZipArchiveEntry link = new ZipArchiveEntry("link");
                link.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
                zip.putArchiveEntry(link);
                zip.write(utf8("member"));
                zip.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }
}
