package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.splitlab.cli.Run;

/** Where a plan rests on more than this machine knows, it says what it assumed. */
class PlanAssumptionsTest {
    private static final String WITH_LZO =
            "-Dio.compression.codecs=" + "org.apache.hadoop.io.compress.GzipCodec,com.hadoop.compression.lzo.LzopCodec";

    @Test
    void aSuffixWithNoCodecGetsANotice() {
        Run run = Run.of("compare", "--json", "--files=2x1g.xz,1x1g.lzo,1x1g.gz,1x1g.log", "--format=text");

        assertThat(run.succeeded().err())
                .contains("no codec for .lzo (1 file), .xz (2 files)", "as plain text")
                .doesNotContain(".gz", ".log");
        assertThat(run.json().at("/formats/0/maps").asInt()).isEqualTo(4 * 8 + 1);
    }

    @Test
    void theFilesOfAListedButAbsentCodecAreNotSplit() {
        Run run = Run.of("compare", "--json", "--files=1x1g.lzo", "--maps=4", WITH_LZO);

        assertThat(run.succeeded().err()).contains(".lzo (1 file) is assumed to belong to LzopCodec");
        assertThat(run.json().findValuesAsText("maps")).containsExactly("1", "1", "1", "1", "1", "1", "1");
    }

    @Test
    void oursKeepsWholeWhatOnlyItCanRead() {
        JsonNode plan = Run.of("explain", "--json", "--files=1x1g.xz,1x1g.tar,1x1g.zip,1x1g.tar.bz2", "--maps=40")
                .succeeded()
                .json();

        assertThat(plan.get("maps").asInt()).isEqualTo(4);
        assertThat(plan.get("files").findValuesAsText("reason"))
                .hasSize(4)
                .allMatch(why -> why.startsWith("not splittable"));
        assertThat(plan.get("warnings").toString()).contains("One map must read all of");
    }

    @Test
    void splitMetadataIsSizedWithFullHostNames() {
        Run past = Run.of("explain", "--files=1x130000m", "--block-size=1m", "--format=text");
        Run within = Run.of("explain", "--files=1x110000m", "--block-size=1m", "--format=text");

        assertThat(past.succeeded().out().replaceAll("\\s+", " "))
                .contains("With 3 replicas and host names of 24 characters")
                .containsPattern("room for about 11\\d,\\d{3} such maps");
        assertThat(within.succeeded().out()).doesNotContain("metadata");
    }
}
