package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.messages.SettingKey;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

class FlagsForSettingsTest {
    static final class Options {
        @SettingKey({"job.maps", "table.maps"})
        @Option(names = {"-m", "--num-mappers"})
        int maps;

        @SettingKey("job.strict")
        @Option(names = "--strict")
        boolean strict;

        @SettingKey("db.password")
        @Option(names = "--file")
        String file = "";

        @SettingKey("db.password")
        @Option(names = "-P")
        boolean ask;

        @Parameters
        String[] paths = {};
    }

    @ParameterizedTest
    @CsvSource({
        "Raise job.maps., Raise -m.",
        "job.maps beats table.maps, -m beats -m",
        "Give db.password., Give --file or -P.",
        "Use job.maps=1., Use -m 1.",
        "Use job.strict=true., Use --strict."
    })
    void aKeyBecomesItsFlag(String message, String shown) {
        assertThat(rewrite(message, false)).isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "job.reduces",
                "job.maps.max",
                "my.job.maps",
                "in/job.maps",
                "'job.maps'",
                "-D job.maps=1",
                "job.strict=false"
            })
    void otherTextStays(String message) {
        assertThat(rewrite(message, false)).isEqualTo(message);
    }

    @Test
    void aKeyThatTheUserTypedOrSetStays() {
        assertThat(rewrite("Cannot read job.maps: gone", false, "job.maps")).contains("job.maps");
        assertThat(rewrite("job.maps is 0", true)).isEqualTo("job.maps is 0");
        assertThat(rewrite("job.maps is 0", true, "-m", "0")).isEqualTo("-m is 0");
    }

    private static String rewrite(String message, boolean configured, String... args) {
        return new FlagsForSettings(new CommandLine(new Options()).parseArgs(args), key -> configured).rewrite(message);
    }
}
