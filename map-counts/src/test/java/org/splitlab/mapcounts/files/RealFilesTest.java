package org.splitlab.mapcounts.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.RECURSIVE;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.open;
import static org.splitlab.mapcounts.Sources.sizes;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.testdata.Samples;

class RealFilesTest {
    @TempDir
    Path directory;

    @Test
    void stockFormatsSeeWhatHadoopsOwnListingShows() throws IOException {
        for (String name : List.of("b", "a", "sub/d", "sub/deep/e", "z", "_SUCCESS", "sub/.hidden", "m")) {
            write(name, name.repeat(30));
        }
        Files.createDirectory(directory.resolve("empty"));
        Files.createSymbolicLink(directory.resolve("link"), directory.resolve("a"));
        Files.createSymbolicLink(directory.resolve("linked directory"), directory.resolve("sub/deep"));
        List<String> inputs = List.of(directory.toString(), directory + "/sub", directory + "/[a-m]");
        Configuration conf = conf(RECURSIVE, true, MAX, 50);
        Job job = Job.getInstance(conf);
        FileInputFormat.setInputPaths(job, String.join(",", inputs));
        List<String> hadoops = new ArrayList<>();
        for (InputSplit split : new TextInputFormat().getSplits(job)) {
            FileSplit part = (FileSplit) split;
            hadoops.add(Path.of(part.getPath().toUri().getPath()).toRealPath() + ":" + part.getStart());
        }

        Plan plan = open(inputs.toArray()).plan(Format.TEXT, conf);

        assertThat(plan.splits())
                .map(split -> split.chunks().get(0))
                .map(chunk -> Path.of(chunk.path()).toRealPath() + ":" + chunk.offset())
                .isEqualTo(hadoops);
        assertThat(plan.coverage().flags()).singleElement().asString().startsWith("Reads twice");
    }

    @Test
    void aSubdirectoryFailsSomeFormatsAndIsLeftOutByCombine() throws IOException {
        write("a", "one");
        write("sub/b", "three");

        List<Comparison.Row> rows =
                Comparison.plan(open(directory), List.of(), conf(), plan -> {}).rows();

        assertThat(rows.subList(0, 3))
                .allSatisfy(row -> assertThat(row.error()).contains(directory + "/sub", RECURSIVE + "=true"));
        assertThat(rows.get(3).plan().coverage().leftOut()).isEqualTo(5);
        assertThat(rows.get(4).plan().coverage()).isEqualTo(Coverage.EXACT);
    }

    @Test
    void planningNeverGoesBackToTheFiles() throws IOException {
        Path file = write("a", "one");
        Source source = open(directory);
        Files.delete(file);

        for (Format format : source.formats()) {
            assertThat(sizes(source.plan(format, conf()))).as("%s", format).isNotEmpty();
        }
    }

    @Test
    void sortedListsByName() throws IOException {
        Source source = open(write("b", "1"), write("c", "22"), write("a", "333"));

        assertThat(sizes(source.plan(Format.TEXT, conf()))).containsExactly(1L, 2L, 3L);
        assertThat(sizes(source.sorted().plan(Format.TEXT, conf()))).containsExactly(3L, 1L, 2L);
    }

    @Test
    void everyFormatLaunchesThePredictedMapsAndCountsRight() throws Exception {
        Path words = Samples.copyEnglishWords(directory);
        Files.createFile(words.resolve("empty"));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(words.resolve("a, [1].gz")))) {
            out.write("packed words\n".getBytes(UTF_8));
        }
        List<Format> formats = List.of(Format.values()).subList(0, 6);

        Comparison comparison = run(open(words), formats, conf(MAPS, 9, MAX, 200, Setting.LINES_PER_MAP.key(), 3));

        assertThat(comparison.rows()).hasSize(6).allSatisfy(row -> {
            assertThat(row.error()).isNull();
            assertThat(row.outcome().launchedMaps())
                    .isEqualTo(row.plan().maps())
                    .isGreaterThan(1);
            assertThat(row.outcome().verdict().correct()).isTrue();
        });
    }

    @Test
    void droppedAndMangledWordsAreCounted() throws Exception {
        for (char letter = 'a'; letter < 'a' + 15; letter++) {
            write("letters/" + letter, String.valueOf(letter));
        }
        Path utf16 = Files.write(directory.resolve("wide"), "one two".getBytes(UTF_16));

        assertThat(run(open(directory.resolve("letters")), List.of(Format.MULTIFILE_OLD), conf(MAPS, 11))
                        .rows()
                        .get(0)
                        .outcome()
                        .verdict())
                .isEqualTo(new OutputDigest.Verdict(false, 1, 0));
        assertThat(run(open(utf16), List.of(Format.TEXT, Format.COMBINE_BALANCED), conf())
                        .rows())
                .map(row -> row.outcome().verdict())
                .containsExactly(new OutputDigest.Verdict(false, 2, 2), new OutputDigest.Verdict(true, 0, 0));
    }

    @Test
    void anEmptyDirectoryRunsWithNoMaps() throws Exception {
        Comparison comparison = run(open(directory), List.of(Format.TEXT, Format.COMBINE_BALANCED), conf());

        assertThat(comparison.rows()).map(row -> row.outcome().launchedMaps()).containsExactly(0, 0);
    }

    @Test
    void aSplitForEachOfMillionsOfLinesIsRefused() throws IOException {
        Source source = open(write("lines", "\n".repeat(2_000_001)));

        assertThatThrownBy(() -> source.plan(Format.NLINE, conf())).hasMessageContaining("more than 250,000 splits");
    }

    private static Comparison run(Source source, List<Format> formats, Configuration conf) throws Exception {
        return Comparison.plan(source, formats, conf, plan -> {}).run(source, conf, JobProgress.UNHEARD);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return Files.writeString(directory.resolve(name), text);
    }
}
