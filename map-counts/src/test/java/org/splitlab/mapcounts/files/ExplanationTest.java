package org.splitlab.mapcounts.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.MIN;
import static org.splitlab.mapcounts.Sources.PER_NODE;
import static org.splitlab.mapcounts.Sources.PER_RACK;
import static org.splitlab.mapcounts.Sources.RECURSIVE;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.open;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileCut;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.SettingValue;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SplitChunk;

class ExplanationTest {
    @Provide
    Arbitrary<String> files() {
        return Arbitraries.integers()
                .between(0, 2000)
                .flatMap(size -> Arbitraries.of("", "", "", ".gz", ".bz2").map(suffix -> "1x" + size + suffix))
                .list()
                .ofMinSize(1)
                .ofMaxSize(8)
                .map(items -> String.join(",", items));
    }

    @Property(tries = 200, seed = "4", edgeCases = EdgeCasesMode.NONE)
    void theArithmeticGivesTheRealSplits(
            @ForAll("files") String files,
            @ForAll @IntRange(min = 20, max = 700) int blockSize,
            @ForAll @IntRange(max = 400) int min,
            @ForAll @IntRange(max = 900) int max,
            @ForAll @IntRange(min = 1, max = 40) int maps)
            throws IOException {
        Source source = open("--files", files, "--block-size", blockSize, "--nodes", 4, "--racks", 2);
        for (Format format : List.of(Format.TEXT, Format.TEXT_OLD, Format.COMBINE)) {
            Explanation explanation = source.explain(format, conf(MIN, min, MAX, max, MAPS, maps));
            List<Long> derived = new ArrayList<>();
            for (FileCut cut : explanation.cuts()) {
                cut.pieces().forEach(row -> derived.addAll(Collections.nCopies((int) row.count(), row.size())));
            }

            assertThat(explanation.plan().splits().stream()
                            .flatMap(split -> split.chunks().stream())
                            .sorted(Comparator.comparing(SplitChunk::path).thenComparing(SplitChunk::offset))
                            .map(SplitChunk::length)
                            .toList())
                    .as("%s", format)
                    .isEqualTo(derived);
        }
    }

    @Property(tries = 400, seed = "5", edgeCases = EdgeCasesMode.NONE)
    void eachCombinedSplitIsCreditedToThePassThatMadeIt(
            @ForAll("files") String files,
            @ForAll @IntRange(min = 1, max = 6) int nodes,
            @ForAll @IntRange(min = 1, max = 3) int replication,
            @ForAll @IntRange(max = 30) int maxInFifties,
            @ForAll long seed)
            throws IOException {
        int max = 50 * maxInFifties;
        Random random = new Random(seed);
        int perRack = random.nextBoolean() ? 0 : random.nextInt(max == 0 ? 1500 : max + 1);
        int perNode = random.nextBoolean() ? 0 : random.nextInt((perRack == 0 ? max : perRack) + 1);
        Source source = open(
                "--files",
                files,
                "--block-size",
                300,
                "--nodes",
                nodes,
                "--racks",
                1 + random.nextInt(nodes),
                "--replication",
                replication,
                "--seed",
                seed);

        Plan plan = source.plan(Format.COMBINE, conf(MAX, max, PER_NODE, perNode, PER_RACK, perRack));

        assertThat(plan.splits().stream()
                        .map(split -> split.pass() + " " + split.size())
                        .toList())
                .isEqualTo(new ThreePasses(plan, max).replay(perNode, perRack));
    }

    @Test
    void theFormulaHasTheUsersNumbers() throws IOException {
        Explanation explanation = open("--files", "1x300m,1x130m,1x1g.gz").explain(Format.TEXT_OLD, conf());

        assertThat(explanation.steps())
                .contains(
                        "goal size = total / maps asked for = 1,454 MiB / 2 = 727 MiB",
                        "split size = max(minsize, min(goal size, block size)) = max(1 B, min(727 MiB, 128 MiB)) = 128 MiB",
                        "2 whole files + 3 pieces of 1 cut file = 5 maps");
        assertThat(explanation.cuts())
                .extracting(cut -> cut.arithmetic(9), FileCut::reason)
                .containsExactly(
                        tuple("300 MiB = 2 x 128 MiB + 44 MiB", "cut at the split size"),
                        tuple("130 MiB", "the last 130 MiB is within 1.1 splits"),
                        tuple("1 GiB", "can't be split: GzipCodec can be read only from the start"));
        assertThat(explanation.warnings())
                .singleElement()
                .asString()
                .contains("One map must read all of /data/file-3.gz (1 GiB)");
    }

    @Test
    void settingsShowWhereTheyCameFromAndWhichAreIgnored(@TempDir Path directory) throws IOException {
        Path site = Files.writeString(
                directory.resolve("my-site.xml"),
                "<configuration><property><name>" + MIN + "</name><value>7</value></property></configuration>");
        Configuration conf =
                conf("mapred.max.split.size", 100, MAPS, 9, "mapreduce.split.maxsize", 5, "my.password", "hush");
        conf.addResource(new org.apache.hadoop.fs.Path(site.toUri()));

        Explanation explanation = open("--files", "1x1k").explain(Format.TEXT, conf);

        assertThat(explanation.settings())
                .contains(
                        new SettingValue(MIN, "7", "site file my-site.xml"),
                        new SettingValue(MAX, "100", "-D, under the old name mapred.max.split.size"),
                        new SettingValue(RECURSIVE, "false", "default"));
        assertThat(explanation.ignored())
                .containsExactly(
                        new SettingValue(MAPS, "9", "-D"),
                        new SettingValue("mapreduce.split.maxsize", "5", "-D"),
                        new SettingValue("my.password", "(not shown)", "-D"));
    }

    @Test
    void warnsOfMetadataAndLocationsPastHadoopsLimits() throws IOException {
        Source source = open("--files", "500x1k", "--nodes", 40, "--racks", 2);

        assertThat(source.explain(Format.TEXT, conf()).warnings()).isEmpty();
        assertThat(source.explain(Format.TEXT, conf("mapreduce.job.split.metainfo.maxsize", 10_000))
                        .warnings())
                .singleElement()
                .asString()
                .contains("would be aborted");
        assertThat(source.explain(Format.COMBINE, conf()).warnings())
                .singleElement()
                .asString()
                .startsWith("Too many locations in 1 split");
    }

    @Test
    void localityIsTheShareOnEachMapsBestNode() throws IOException {
        Source source = open("--scenario", "../scenarios/two-racks.yaml");

        assertThat(source.plan(Format.TEXT, conf()).localShare()).hasValue(1);
        assertThat(source.plan(Format.COMBINE, conf()).localShare()).hasValue(384.0 / 680);
    }
}
