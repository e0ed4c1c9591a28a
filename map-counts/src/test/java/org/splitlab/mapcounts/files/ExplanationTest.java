package org.splitlab.mapcounts.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.MIN;
import static org.splitlab.mapcounts.Sources.PER_NODE;
import static org.splitlab.mapcounts.Sources.PER_RACK;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.scenario;
import static org.splitlab.mapcounts.Sources.simulated;

import java.io.IOException;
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
import org.junit.jupiter.api.Test;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.ClusterSpec;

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
        Source source = simulated(files, new ClusterSpec("" + blockSize, 4, 2, null, null));
        for (Format format : List.of(Formats.TEXT, Formats.TEXT_OLD, Formats.COMBINE)) {
            Explanation explanation = format.explain(source, conf(MIN, min, MAX, max, MAPS, maps));
            List<Long> derived = new ArrayList<>();
            for (FileParts file : explanation.files()) {
                file.parts().forEach(row -> derived.addAll(Collections.nCopies((int) row.count(), row.size())));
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
        Source source = simulated(files, new ClusterSpec("300", nodes, 1 + random.nextInt(nodes), replication, seed));

        Plan plan = Formats.COMBINE.plan(source, conf(MAX, max, PER_NODE, perNode, PER_RACK, perRack));

        assertThat(plan.splits().stream()
                        .map(split -> split.pass() + " " + split.size())
                        .toList())
                .isEqualTo(new ThreePasses(plan, max).replay(perNode, perRack));
    }

    @Test
    void theFormulaHasTheUsersNumbersAsValues() throws IOException {
        Explanation explanation = Formats.TEXT_OLD.explain(simulated("1x300m,1x130m,1x1g.gz"), conf());

        assertThat(explanation.steps())
                .startsWith(Step.formula(
                        "goal size",
                        Value.bytes(727 << 20),
                        "{total size} / {requested maps}",
                        Value.bytes(1454 << 20),
                        Value.number(2)))
                .endsWith(new Step.MapsPerFile(2, 0, 1, 5));
        assertThat(explanation.warnings().hugeFiles()).map(FileParts::path).containsExactly("/data/file-3.gz");
    }

    @Test
    void localityIsTheShareOnEachMapsBestNode() throws IOException {
        Source source = scenario("../scenarios/two-racks.yaml");

        assertThat(Formats.TEXT.plan(source, conf()).localShare()).hasValue(1);
        assertThat(Formats.COMBINE.plan(source, conf()).localShare()).hasValue(384.0 / 680);
    }
}
