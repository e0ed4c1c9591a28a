package org.splitlab.mapcounts.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.RECURSIVE;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.real;
import static org.splitlab.mapcounts.Sources.sizes;
import static org.splitlab.mapcounts.Sources.usual;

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
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.testdata.Samples;

class RealFilesTest {
    @TempDir
    Path directory;

    @Test
    void builtInFormatsSeeWhatHadoopsOwnListingShows() throws IOException {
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

        Plan plan = Formats.TEXT.plan(real(inputs.toArray()), conf);

        assertThat(plan.splits())
                .map(split -> split.chunks().get(0))
                .map(chunk -> Path.of(chunk.path()).toRealPath() + ":" + chunk.offset())
                .isEqualTo(hadoops);
        assertThat(plan.coverage().readTwice()).isPositive();
        assertThat(plan.coverage().leftOut()).isZero();
    }

    @Test
    void aSubdirectoryFailsSomeFormatsAndIsLeftOutByCombine() throws IOException {
        write("a", "one");
        write("sub/b", "three");

        Source source = real(directory);

        List<Comparison.Row> rows =
                Comparison.plan(source, usual(source), conf(), plan -> {}).rows();

        assertThat(rows.subList(0, 3))
                .allSatisfy(row -> assertThat(row.error()).contains(directory + "/sub", RECURSIVE + "=true"));
        assertThat(rows.get(3).plan().coverage().leftOut()).isEqualTo(5);
        assertThat(rows.get(4).plan().coverage()).isEqualTo(Coverage.EXACT);
    }

    @Test
    void planningNeverGoesBackToTheFiles() throws IOException {
        Path file = write("a", "one");
        Source source = real(directory);
        Files.delete(file);

        for (Format format : usual(source)) {
            assertThat(sizes(format.plan(source, conf()))).as("%s", format).isNotEmpty();
        }
    }

    @Test
    void aDirectoryMayEndInASlash() throws IOException {
        write("a", "one");
        Source source = new RealPaths(List.of(new org.apache.hadoop.fs.Path(directory.toUri()))).open(conf());

        assertThat(sizes(Formats.TEXT.plan(source, conf()))).containsExactly(3L);
    }

    @Test
    void sortedListsByName() throws IOException {
        Source source = real(write("b", "1"), write("c", "22"), write("a", "333"));

        assertThat(sizes(Formats.TEXT.plan(source, conf()))).containsExactly(1L, 2L, 3L);
        assertThat(sizes(Formats.TEXT.plan(source.sorted(), conf()))).containsExactly(3L, 1L, 2L);
    }

    @Test
    void everyFormatLaunchesThePredictedMapsAndCountsRight() throws Exception {
        Path words = Samples.copyEnglishWords(directory);
        Files.createFile(words.resolve("empty"));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(words.resolve("a, [1].gz")))) {
            out.write("packed words\n".getBytes(UTF_8));
        }
        List<Format> formats = Formats.BUILT_IN.subList(0, 6);

        Comparison comparison = run(real(words), formats, conf(MAPS, 9, MAX, 200, Setting.LINES_PER_MAP.key(), 3));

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

        assertThat(run(real(directory.resolve("letters")), List.of(Formats.MULTIFILE_OLD), conf(MAPS, 11))
                        .rows()
                        .get(0)
                        .outcome()
                        .verdict())
                .isEqualTo(new OutputDigest.Verdict(false, 1, 0));
        assertThat(run(real(utf16), List.of(Formats.TEXT, Formats.COMBINE_BALANCED), conf())
                        .rows())
                .map(row -> row.outcome().verdict())
                .containsExactly(new OutputDigest.Verdict(false, 2, 2), new OutputDigest.Verdict(true, 0, 0));
    }

    @Test
    void anEmptyDirectoryRunsWithNoMaps() throws Exception {
        Comparison comparison = run(real(directory), List.of(Formats.TEXT, Formats.COMBINE_BALANCED), conf());

        assertThat(comparison.rows()).map(row -> row.outcome().launchedMaps()).containsExactly(0, 0);
    }

    @Test
    void aSplitForEachOfMillionsOfLinesIsRefused() throws IOException {
        Source source = real(write("lines", "\n".repeat(2_000_001)));

        assertThatThrownBy(() -> Formats.NLINE.plan(source, conf())).hasMessageContaining("more than 250,000 splits");
    }

    private static Comparison run(Source source, List<Format> formats, Configuration conf) throws Exception {
        return Comparison.plan(source, formats, conf, plan -> {}).run(conf, JobProgress.UNHEARD);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return Files.writeString(directory.resolve(name), text);
    }
}
