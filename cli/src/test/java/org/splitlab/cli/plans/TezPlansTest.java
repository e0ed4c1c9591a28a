package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.plans.EnginePlans.mebibytes;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

/** The sizes of the tasks are those that Tez 0.10.5 gave. */
class TezPlansTest {
    private static final String TWO_RACKS = """
            version: 1
            racks: {/r1: [a, b, c], /r2: [d]}
            files:
              - {path: /t/a, count: 12, size: 20m, hosts: [a]}
              - {path: /t/b, count: 2, size: 20m, hosts: [b]}
              - {path: /t/c, count: 2, size: 20m, hosts: [c]}
              - {path: /t/d, size: 30m, hosts: [d]}
              - {path: /t/empty, count: 2, size: 0}
            """;

    @TempDir
    Path temp;

    private Run explain(String scenario, int slots, @Nullable String settings) throws IOException {
        Path file = Files.writeString(temp.resolve("cluster.yaml"), scenario);
        return EnginePlans.explain("tez", "tez.grouping.", settings, "--scenario", file, "--slots", slots);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2   |                                         | 0 30 40 80 100 100
            100 |                                         | 0 30 40 40 40 40 40 40 40 40
            2   | max-size=62914560                       | 0 30 40 40 40 40 40 40 40 40
            2   | split-waves=1                           | 0 30 40 120 160
            2   | split-waves=1 node.local.only=true      | 0 30 40 40 80 160
            2   | split-waves=1 rack-split-reduction=0.25 | 0 30 40 40 40 40 160
            2   | by-length=false by-count=true           | 0 30 80 120 120
            2   | split-count=19                          | 0 0 20 20 20 20 20 20 20 20 20 20 20 20 20 20 20 20 30
            """)
    void makesTezsTasks(int slots, @Nullable String settings, String sizes) throws IOException {
        assertThat(mebibytes(explain(TWO_RACKS, slots, settings))).isEqualTo(sizes);
    }

    @Test
    void showsItsWorkingAndEachTasksPass() throws IOException {
        JsonNode plan = explain(TWO_RACKS, 2, null).succeeded().json();

        assertThat(plan.get("steps").toString())
                .contains(
                        "the 19 original splits of the format text",
                        "desired splits = floor(slots x split-waves) = floor(2 x 1.7) = 3",
                        "length per group = total length / desired splits = 350 MiB / 3 = 122,333,866 B",
                        "the racks take turns at the remaining 9 splits",
                        "One task runs for each group: 6 tasks.");
        assertThat(plan.get("splits").findValuesAsText("pass"))
                .containsExactlyInAnyOrder("node", "node", "rack", "rack", "rack", "final");
    }

    @Test
    void ignoresMinSizeWhereEverySplitIsOnLocalhost() throws IOException {
        Run run =
                explain("{version: 1, racks: {/r: [localhost]}, files: [{path: /t/a, count: 19, size: 1m}]}", 4, null);

        assertThat(mebibytes(run)).isEqualTo("1 3 3 3 3 3 3");
        assertThat(run.out()).contains("every split is on localhost");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            min-size=128m       | Write 134217728
            min-size=2147483648 | a max-size that is at least as large
            split-waves=many    | split-waves is 'many'. Give it a number of 0 or more
            split-count=1.5     | split-count is '1.5'
            by-count=yes        | Give it true or false
            by-length=false     | both are false
            """)
    void refusesABadValue(String settings, String cause) throws IOException {
        Run run = explain(TWO_RACKS, 2, settings);

        assertThat(run.exitCode()).isOne();
        assertThat(run.err()).contains(cause);
    }
}
