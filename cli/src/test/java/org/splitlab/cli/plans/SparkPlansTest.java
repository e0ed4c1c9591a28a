package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.plans.EnginePlans.mebibytes;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

class SparkPlansTest {
    @TempDir
    Path table;

    private static Run explain(@Nullable String settings, Object... arguments) {
        return EnginePlans.explain("spark", "spark.sql.files.", settings, arguments);
    }

    /** The sizes are those that Spark 4.3.0 gave. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200x1m             | 4 |                                            | 18 26 26 26 26 26 26 26
            200x1m             | 4 | openCostInBytes=0                          | 50 50 50 50
            3x300m             | 1 |                                            | 44 88 128 128 128 128 128 128
            3x300m             | 1 | maxPartitionBytes=512MB                    | 300 300 300
            1x1g.gz,10x0,4x10m | 4 |                                            | 40 1024
            1x1g.bz2           | 1 |                                            | 128 128 128 128 128 128 128 128
            12x1g              | 4 | maxPartitionNum=5                          | 128 2432 2432 2432 2432 2432
            3x100m,5x20m       | 1 | maxPartitionBytes=150m openCostInBytes=10m | 80 100 100 120
            """)
    void makesSparksPartitions(String files, int slots, @Nullable String settings, String sizes) {
        assertThat(mebibytes(explain(settings, "--files", files, "--slots", slots)))
                .isEqualTo(sizes);
    }

    @Test
    void showsItsWorkingInSparksWords() {
        JsonNode plan = explain("minPartitionNum=50", "--files=200x1m", "--slots=4")
                .succeeded()
                .json();

        assertThat(plan.get("maps").asInt()).isEqualTo(50);
        assertThat(plan.get("steps").toString())
                .contains(
                        "totalBytes = file bytes + files x openCostInBytes = 200 MiB + 200 x 4 MiB = 1,000 MiB",
                        "bytesPerCore = totalBytes / minPartitionNum = 1,000 MiB / 50 = 20 MiB",
                        "= min(128 MiB, max(4 MiB, 20 MiB)) = 20 MiB",
                        "That makes 50 partitions.");
    }

    @Test
    void prefersTheHostsThatHoldMostOfAPartition() {
        JsonNode plan = explain("maxPartitionBytes=1g", "--scenario=../scenarios/two-racks.yaml", "--slots=1")
                .json();

        assertThat(plan.at("/splits/0/hosts")).hasToString("[\"node1\",\"node4\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a b _SUCCESS .c d._COPYING_  | false | a b
            a old/b                      | false | a
            a old/b                      | true  | a b
            a day=1/b day=2/base/c       | false | b c
            day=1/a backup/b             | true  | a b
            """)
    void readsTheFilesThatSparkDoes(String files, boolean recursive, String read) throws IOException {
        write(files);

        JsonNode plan = explain(null, table, "-DrecursiveFileLookup=" + recursive)
                .succeeded()
                .json();

        assertThat(plan.get("splits").findValuesAsText("path"))
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .containsExactlyInAnyOrder(read.split(" ", -1));
    }

    @Test
    void saysWhatItLeavesOut() throws IOException {
        write("a old/b");

        JsonNode plan = explain(null, table).succeeded().json();

        assertThat(plan.get("leftOut").asInt()).isEqualTo(2);
        assertThat(plan.get("steps").toString()).contains("leaves out 1 file", "-D recursiveFileLookup=true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            day=1/a backup/b     |           | conflicting directory structures
            day=1/a day=2/h=1/b  |           | conflicting partition column names, such as day and day/h
            day=1/a _region=2/b  |           | _region=2, which Hadoop hides
            _staging/b           | /_staging | _staging, which Hadoop hides
            """)
    void refusesATableThatItCannotPlan(String files, @Nullable String below, String cause) throws IOException {
        write(files);

        Run run = explain(null, table + (below == null ? "" : below));

        assertThat(run.exitCode()).isOne();
        assertThat(run.err()).contains(cause);
    }

    @Test
    void refusesAHiddenPartitionInAListingButReadsItsFilesWhereTheyAreNamed() throws IOException {
        write("_day=1/a _day=2/b");
        Path listing = Files.write(
                table.resolve("ls.txt"),
                List.of(
                        "-rw-r--r-- 3 a b 9 2025-01-31 12:00 /t/a",
                        "drwxr-xr-x - a b 0 2025-01-31 12:00 /t/_day=1",
                        "-rw-r--r-- 3 a b 9 2025-01-31 12:00 /t/_day=1/b"));

        assertThat(explain(null, "--listing", listing).err()).contains("/t/_day=1, which Hadoop hides");
        assertThat(explain(null, table + "/_day=1/*", table + "/_day=2/*")
                        .succeeded()
                        .json()
                        .get("files"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maxPartitionBytes=1.5g                 | maxPartitionBytes is '1.5g'. Give it a whole number
            maxPartitionBytes=0                    | a size of 1 byte or more
            maxPartitionBytes=9999999p             | a size below 8192p
            maxPartitionBytes=1                    | Raise spark.sql.files.maxPartitionBytes
            openCostInBytes=-1                     | openCostInBytes is '-1'
            minPartitionNum=0                      | a whole number from 1
            maxPartitionNum=many                   | maxPartitionNum is 'many'
            openCostInBytes=0 minPartitionNum=2000000000 | maxSplitBytes comes to 0
            """)
    void refusesABadValue(String settings, String cause) {
        Run run = explain(settings, "--files=1x1g");

        assertThat(run.exitCode()).isOne();
        assertThat(run.err()).contains(cause);
    }

    private void write(String files) throws IOException {
        for (String name : files.split(" ", -1)) {
            Path file = table.resolve(name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, "x\n");
        }
    }
}
