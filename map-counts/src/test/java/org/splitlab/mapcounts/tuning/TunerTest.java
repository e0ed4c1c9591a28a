package org.splitlab.mapcounts.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.MIN;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.open;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;

class TunerTest {
    @ParameterizedTest
    @CsvSource({"1x1g, 1", "1x1g, 5", "1x1g, 100", "12x1g, 24", "4x100, 20"})
    void theCuttingFormatsHitTheCount(String files, int maps) throws IOException {
        for (Format format : List.of(Format.TEXT, Format.TEXT_OLD, Format.COMBINE_BALANCED)) {
            Tuning tuning = Tuner.tune(open("--files", files), format, conf(), maps);

            assertThat(tuning.maps()).as("%s", format).isEqualTo(maps);
            assertThat(tuning.reason()).isEmpty();
        }
    }

    @Test
    void givesOnlyTheSettingsThatMatter() throws IOException {
        Source source = open("--files", "1x1g");

        assertThat(Tuner.tune(source, Format.TEXT, conf(), 16).asFlags()).isEqualTo("-D " + MAX + "=67108864");
        assertThat(Tuner.tune(source, Format.TEXT, conf(), 2).asFlags()).isEqualTo("-D " + MIN + "=536870912");
        assertThat(Tuner.tune(source, Format.TEXT, conf(MIN, 1 << 30), 16).settings())
                .containsOnlyKeys(MIN, MAX);
    }

    @ParameterizedTest
    @CsvSource({
        "100x1k, text, 10, 100, fewer than one map for each file",
        "2x1g.gz, text, 10, 2, can't be cut that often",
        "2x1g.gz, combine-balanced, 10, 2, can't be cut that often",
        "3x1g, multifile-old, 10, 3, never cuts a file",
        "12x1g, text, 25, 24, jumps from 24 to 36"
    })
    void saysWhyACountIsOutOfReach(String files, String format, int wanted, int nearest, String reason)
            throws IOException {
        Tuning tuning = Tuner.tune(open("--files", files), Format.named(format), conf(), wanted);

        assertThat(tuning.maps()).isEqualTo(nearest);
        assertThat(tuning.reason()).contains(reason);
    }

    @Test
    void neverRecommendsSettingsThatDropAFile() throws IOException {
        Tuning tuning = Tuner.tune(open("--files", "15x1"), Format.MULTIFILE_OLD, conf(), 11);

        assertThat(tuning.flags()).isEmpty();
        assertThat(tuning.maps()).isIn(10, 12);
        assertThat(tuning.reason()).contains("leave files out");
    }

    @Property(tries = 40, seed = "6")
    void theSettingsGiveTheCountAndNoSplitSizeComesNearer(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int wanted) throws IOException {
        Source source = open(
                "--files",
                String.join(
                        ",",
                        new Random(seed)
                                .ints(4, 1, 60)
                                .mapToObj(size -> "1x" + size)
                                .toList()),
                "--block-size",
                32);
        for (Format format : source.formats()) {
            Tuning tuning = Tuner.tune(source, format, conf(), wanted);
            Configuration pasted = conf();
            tuning.settings().forEach(pasted::set);

            assertThat(source.countMaps(format, pasted)).isEqualTo(tuning.maps());
        }
        int distance = Math.abs(Tuner.tune(source, Format.TEXT, conf(), wanted).maps() - wanted);
        for (int size = 1; size < 60; size++) {
            assertThat(Math.abs(source.countMaps(Format.TEXT, conf(MIN, size, MAX, size)) - wanted))
                    .isGreaterThanOrEqualTo(distance);
        }
    }
}
