package org.splitlab.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.testdata.TextCodec;

/** Awkward inputs, through the launcher. */
class HardFilesIT {
    /** "one two two", as the commands zstd, xz and lz4 compress it, and as Hadoop frames that LZ4 block. */
    private static final Map<String, String> COMPRESSED = Map.of(
            "a.zst", "28b52ffd04585900006f6e652074776f2074776fb941e8fb",
            "a.xz",
                    "fd377a585a000004e6d6b4460200210116000000742fe5a301000a6f6e652074776f2074776f0000e16706b73f3379510001230bc21bfd091fb6f37d010000000004595a",
            "a.lz4", "04224d186440a70b0000806f6e652074776f2074776f0000000001b9a86e",
            "hadoop.lz4", "0000000b0000000cb06f6e652074776f2074776f");

    @TempDir
    Path directory;

    @Test
    void codecsAndArchivesAreCountedUnderTheirNames() throws Exception {
        Path input = Files.createDirectory(directory.resolve("in"));
        for (Map.Entry<String, String> file : COMPRESSED.entrySet()) {
            Files.write(input.resolve(file.getKey()), HexFormat.of().parseHex(file.getValue()));
        }
        Files.write(
                input.resolve("log.gz.1"), Arrays.copyOf(TextCodec.GZIP.compress("one two two".getBytes(UTF_8)), 512));
        writeZip(input.resolve("b.zip"));
        Files.writeString(directory.resolve("c.txt"), "one two two");
        Packaged.run(new ProcessBuilder("tar", "-czf", "in/c.tgz", "c.txt").directory(directory.toFile()))
                .succeeded();

        Packaged.Result result = run(
                        "wordcount",
                        "--per-file",
                        "--maps=5",
                        "-D",
                        "mapreduce.output.textoutputformat.separator=,",
                        "in",
                        "out")
                .succeeded();

        assertThat(output())
                .isEqualTo(Stream.of(
                                "a.lz4", "a.xz", "a.zst", "b.zip!/dir/b.txt", "c.tgz!/c.txt", "hadoop.lz4", "log.gz.1")
                        .map(name -> "file:%1$s/%2$s,one,1\nfile:%1$s/%2$s,two,2\n".formatted(input, name))
                        .collect(Collectors.joining()));
        assertThat(result.out() + result.err())
                .contains("Skipped in archives: 1 member")
                .doesNotContain("--encoding");
    }

    @Test
    void locateNamesAMemberAndTakesItsArgumentsLiterally() throws Exception {
        Path literal = writeZip(
                Files.createDirectory(directory.resolve("a${user.name}")).resolve("b.zip"));
        Path expanded = Files.createDirectory(directory.resolve("a" + System.getProperty("user.name")));
        Files.writeString(expanded.resolve("decoy"), "two");
        Path text = Files.writeString(literal.resolveSibling("text"), "x|${user.name}");

        run(
                        "locate",
                        "--word=two",
                        "--word=${user.name}",
                        "-D",
                        "textinputformat.record.delimiter=|",
                        "-D",
                        "mapreduce.output.textoutputformat.separator=;",
                        "a${user.name}/*",
                        "out")
                .succeeded();

        assertThat(output())
                .isEqualTo("file:%1$s!/dir/b.txt;4;two\nfile:%1$s!/dir/b.txt;8;two\nfile:%2$s;2;${user.name}\n"
                        .formatted(literal, text));
    }

    @Test
    void viewFsMountPointsAreFollowed() throws Exception {
        Files.writeString(Files.createDirectory(directory.resolve("real")).resolve("text"), "one");

        run(
                        "wordcount",
                        "-D",
                        "fs.viewfs.mounttable.c.link./data/x="
                                + directory.resolve("real").toUri(),
                        "viewfs://c/data",
                        "out")
                .succeeded();

        assertThat(output()).isEqualTo("one\t1\n");
    }

    @Test
    void aLongRunOfCombiningMarksIsOneWord() throws Exception {
        Files.writeString(directory.resolve("in"), "A" + "\u0301\u0316".repeat(500_000));

        run("wordcount", "--tokens=words", "in", "out").succeeded();

        assertThat(output().equals("á" + "\u0316".repeat(500_000) + "\u0301".repeat(499_999) + "\t1\n"))
                .isTrue();
    }

    @Test
    void whatCannotBeCountedIsRefused() throws Exception {
        run("import", "--as-parquetfile", "--target-dir", "rows").succeeded();
        Files.write(directory.resolve("wide"), "one two".getBytes(UTF_16LE));

        assertRefused(run("wordcount", "rows", "out"), "it is in Parquet format");
        assertRefused(run("wordcount", "--encoding=UTF-16", "wide", "out"), "UTF-16LE", "UTF-16BE");
        assertRefused(
                run(
                        "wordcount",
                        "-D",
                        "mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator",
                        "wide",
                        "out"),
                "can't run with mapreduce.job.output.key.comparator.class");
    }

    private static Path writeZip(Path file) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of("dir/b.txt", "__MACOSX/dir/._b.txt")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("one two two".getBytes(UTF_8));
            }
        }
        return file;
    }

    private Packaged.Result run(Object... arguments) throws Exception {
        return Packaged.run(Packaged.launcher(arguments).directory(directory.toFile()));
    }

    private String output() throws IOException {
        return Files.readString(directory.resolve("out/part-r-00000"));
    }

    private void assertRefused(Packaged.Result result, String... causes) {
        assertThat(result.exitCode()).isNotZero();
        assertThat(result.err()).contains(causes);
        assertThat(directory.resolve("out")).doesNotExist();
    }
}
