package org.splitlab.mapcounts.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.MIN;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.simulated;
import static org.splitlab.mapcounts.Sources.usual;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.ClusterSpec;

class TunerTest {
    @ParameterizedTest
    @CsvSource({"1x1g, 1", "1x1g, 5", "1x1g, 100", "12x1g, 24", "4x100, 20"})
    void theFormatsThatSplitFilesHitTheCount(String files, int maps) throws IOException {
        for (Format format : List.of(Formats.TEXT, Formats.TEXT_OLD, Formats.COMBINE_BALANCED)) {
            Tuning tuning = Tuner.tune(simulated(files), format, conf(), maps);

            assertThat(tuning.maps()).as("%s", format).isEqualTo(maps);
        }
    }

    @Test
    void givesOnlyTheSettingsThatMatter() throws IOException {
        Source source = simulated("1x1g");

        assertThat(Tuner.tune(source, Formats.TEXT, conf(), 16).settings()).isEqualTo(Map.of(MAX, "67108864"));
        assertThat(Tuner.tune(source, Formats.TEXT, conf(), 2).settings()).isEqualTo(Map.of(MIN, "536870912"));
        assertThat(Tuner.tune(source, Formats.TEXT, conf(MIN, 1 << 30), 16).settings())
                .containsOnlyKeys(MIN, MAX);
    }

    @Test
    void neverRecommendsSettingsThatDropAFile() throws IOException {
        Tuning tuning = Tuner.tune(simulated("15x1"), Formats.MULTIFILE_OLD, conf(), 11);

        assertThat(tuning.coverage()).isEqualTo(Coverage.EXACT);
        assertThat(tuning.maps()).isIn(10, 12);
        assertThat(tuning.counts()).contains(11);
    }

    @Property(tries = 40, seed = "6")
    void theSettingsGiveTheCountAndNoSplitSizeComesNearer(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int wanted) throws IOException {
        Source source = simulated(
                String.join(
                        ",",
                        new Random(seed)
                                .ints(4, 1, 60)
                                .mapToObj(size -> "1x" + size)
                                .toList()),
                new ClusterSpec("32", null, null, null, null));
        for (Format format : usual(source)) {
            Tuning tuning = Tuner.tune(source, format, conf(), wanted);
            Configuration pasted = conf();
            tuning.settings().forEach(pasted::set);

            assertThat(format.countMaps(source, pasted)).isEqualTo(tuning.maps());
        }
        int distance = Math.abs(Tuner.tune(source, Formats.TEXT, conf(), wanted).maps() - wanted);
        for (int size = 1; size < 60; size++) {
            assertThat(Math.abs(Formats.TEXT.countMaps(source, conf(MIN, size, MAX, size)) - wanted))
                    .isGreaterThanOrEqualTo(distance);
        }
    }
}
