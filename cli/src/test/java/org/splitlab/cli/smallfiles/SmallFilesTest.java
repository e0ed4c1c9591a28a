package org.splitlab.cli.smallfiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.Browser.inBrowser;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

class SmallFilesTest {
    private static final long MIB = 1 << 20;

    @TempDir
    Path directory;

    private final List<String> lines = new ArrayList<>();

    @Test
    void partitionsRollUpIntoTheirTableButDoNotMerge() throws IOException {
        add("/env=prod/sales/year=1/day=1", 30, 10 * MIB);
        add("/env=prod/sales/year=1/day=2", 10, 1000);
        add("/env=prod/sales/year=1/day=2", 1, 300 * MIB);
        add("/env=prod/sales/year=1/day=3/HIVE_UNION_SUBDIR_1", 1, 0);
        add("/env=prod/sales/year=1/day=3/_temporary/0", 500, 1);
        add("/env=prod/acid/p=1/base_0000005_v0000009", 1, 10);
        add("/env=prod/acid/p=1/delta_0000006_0000006_0000", 2, 20);
        add("/env=prod/acid/p=1/delete_delta_0000007_0000007_0000", 1, 40);
        add("/env=prod/logs", 3, 5);
        add("/env=prod/logs/old", 2, 5);
        add("/env=prod/healthy", 100, 64 * MIB);
        for (int user = 0; user < 50; user++) {
            add("/env=prod/by-user/user=" + user, 1, 7);
        }

        Run run = Run.of("small-files", "--listing", fsimage(), "--json").succeeded();

        assertThat(rows(run.json(), "path files bytes medianBytes partitions maps targetFiles objectsSaved"))
                .containsExactly(
                        "/env=prod/sales 42 629155600 10485760 3 44 6 72",
                        "/env=prod/acid 4 90 20 1 4 1 6",
                        "/env=prod/logs 3 15 5 0 3 1 4",
                        "/env=prod/logs/old 2 10 5 0 2 1 2",
                        "/env=prod/by-user 50 350 7 50 50 50 0");
        assertThat(run.json().at("/total/files").asInt()).isEqualTo(201);
        assertThat(run.err()).contains("leave out 500 files");
        String text =
                Run.of("small-files", "--listing", fsimage(), "--top", 1).out().replaceAll("\\s+", " ");
        assertThat(text)
                .contains("5 directories have", "42 files become 6", "Partition /env=prod/by-user more coarsely")
                .doesNotContain("acid");
    }

    @Test
    void anAcidTableIsCompactedAndNotRewritten() throws IOException {
        add("/t/delta_1_1", 1, 10);
        add("/t/delta_2_2", 1, 15);

        JsonNode json = Run.of("small-files", "--listing", fsimage(), "--json").json();

        assertThat(rows(json, "path medianBytes partitions targetFiles")).containsExactly("/t 12 0 1");
        assertThat(json.at("/next/sentences/0").asText()).contains("COMPACT 'major'");
    }

    @Test
    void aSmallFileInEachOfManyDirectoriesIsAProblem() throws IOException {
        for (int i = 10; i < 40; i++) {
            add("/nested/2024/01/" + i + "/23", 1, 1);
            add("/dashes/2024-01-" + i, 1, 2);
            add("/digits/202401" + i, 1, 3);
            add("/uuids/" + new UUID(-i, i), 2, 4);
            add("/runs/run-" + i + "/out", 1, 5);
            add("/hosts/2024/" + i % 2 + "/host-" + i, 1, 6);
            add("/skewed/k=" + i, 1, i == 10 ? 100_000 * MIB : 20 * MIB);
            add("/healthy/k=" + i, 1, i < 20 ? 7 : 100 * MIB);
        }
        add("/runs/large", 1, 100 * MIB);
        add("/years/2024/sales", 2, 8);

        JsonNode json = Run.of("small-files", "--listing", fsimage(), "--json").json();

        assertThat(rows(json, "path files medianBytes partitions targetFiles overPartitioned"))
                .containsExactly(
                        "/uuids 60 4 30 30 true",
                        "/years/2024/sales 2 8 0 1 false",
                        "/dashes 30 2 30 30 true",
                        "/digits 30 3 30 30 true",
                        "/hosts 30 6 30 30 true",
                        "/nested 30 1 30 30 true",
                        "/runs 30 5 30 30 true",
                        "/skewed 30 20971520 30 30 true");
        lines.removeIf(line -> !line.startsWith("/runs/"));
        assertThat(Run.of("small-files", "--listing", fsimage()).out().replaceAll("\\s+", " "))
                .contains("under 64 MiB: 30 of 31", "under /runs: 30 small files there have a directory each");
    }

    @Test
    void nothingRollsUpAboveWhatWasGiven() throws IOException {
        for (String name : List.of("d=1/a", "d=1/b", "d=2/a", "d=2/b", "d=3/a")) {
            write("t/" + name);
        }
        String one = directory + "/t/d=1";
        String two = directory + "/t/d=2";
        add("/t/d=1", 2, 1);

        assertThat(found(one)).containsExactly(one + " 2");
        assertThat(found(one + "/*")).containsExactly(one + " 2");
        assertThat(found(one, two)).containsExactly(one + " 2", two + " 2");
        assertThat(found("--listing", fsimage())).containsExactly("/t/d=1 2");
        assertThat(Run.of("small-files", directory + "/t/*/a").out()).contains("Most files are small");
    }

    @ParameterizedTest
    @CsvSource({
        "t, _delta_log/0.json, OPTIMIZE",
        "t, .hoodie/hoodie.properties, run_clustering",
        "t, metadata/v1.metadata.json, rewrite_data_files",
        "t, .tabledesc/.tableinfo.0000000001, major_compact",
        "hbase/data/default/t, other, major_compact",
        "t, metadata/notes.json, INSERT OVERWRITE"
    })
    void aTableFormatIsSentToItsOwnCompaction(String table, String metadata, String cure) throws IOException {
        for (String name : List.of(metadata, "data/p=1/a", "data/p=1/b")) {
            write(table + "/" + name);
            lines.add("2025-01-31 12:00:00          4 " + table + "/" + name);
        }

        for (Run run : List.of(
                Run.of("small-files", directory, "--json"), Run.of("small-files", "--listing", fsimage(), "--json"))) {
            String next = run.succeeded().json().get("next").toString();
            assertThat(next).contains(cure, "Never merge or move by hand");
            assertThat(next.replace(cure, "")).doesNotContain("INSERT OVERWRITE");
        }
    }

    @Test
    void theMapsAreThoseOfGetSplits() {
        Random random = new Random(13);
        for (String setting : List.of("maxsize=9000000000", "maxsize=50000000", "minsize=300000000")) {
            StringJoiner files = new StringJoiner(",", "", ",2x0,1x147639500,1x147639501");
            for (int i = 0; i < 100; i++) {
                files.add("1x" + random.nextInt(1 << 30)
                        + List.of("", ".gz", ".bz2").get(i % 3));
            }
            String define = "-Dmapreduce.input.fileinputformat.split." + setting;

            assertThat(Run.of("small-files", define, "--files", files, "--json")
                            .json()
                            .at("/total/maps")
                            .asInt())
                    .isEqualTo(Run.of("explain", define, "--files", files, "--format", "text", "--json")
                            .json()
                            .get("maps")
                            .asInt());
        }
    }

    @Test
    void realFilesCountOnceAndTheNextStepCanBePasted() throws Exception {
        Path table = directory.resolve("it's $(a) table");
        for (String name : List.of("d=1/a", "d=1/b", "d=2/c", "d=2/_SUCCESS", ".staging/x")) {
            write(table + "/" + name);
        }
        Files.createSymbolicLink(table.resolve("d=2/loop"), table);

        JsonNode json =
                Run.of("small-files", directory, table, "--json").succeeded().json();

        assertThat(rows(json, "path files bytes targetFiles")).containsExactly(table + " 3 12 2");
        Files.delete(table.resolve("d=2/loop"));
        Process shell = new ProcessBuilder(
                        "bash",
                        "-c",
                        "splitlab() { printf '%s\\n' \"$@\"; }; "
                                + json.at("/next/commands/0").asText())
                .start();
        Object[] words = shell.inputReader().lines().toArray();
        assertThat(Run.of(words).succeeded().out()).contains("3 files, 12 B");
    }

    @Test
    void theTargetSizeSaysWhatIsSmall() throws IOException {
        Path scenario = Files.writeString(
                directory.resolve("s.yaml"), "version: 1\nfiles:\n  - {path: /t/f, count: 16, size: 128m}\n");

        assertThat(Run.of("small-files", "--scenario", scenario).succeeded().out())
                .contains("No directory has");
        assertThat(rows(
                        Run.of("small-files", "--scenario", scenario, "--target-size", "1g", "--json")
                                .json(),
                        "path targetFiles objectsSaved"))
                .containsExactly("/t 2 14");
    }

    @Test
    void mistakesAreNamed() {
        assertThat(Run.of("small-files", directory.resolve("absent")).err()).contains("absent doesn't exist");
        assertThat(Run.of("small-files", "--files", "999999999999x1").err()).contains("This heap has room for");
        assertThat(Run.of("small-files").exitCode()).isEqualTo(2);
        assertThat(Run.of("small-files", "--files", "2x1k", "--top", 0).exitCode())
                .isEqualTo(2);
        assertThat(Run.of("small-files", "--files", "2x1k", "--target-size", 0).exitCode())
                .isEqualTo(2);
        assertThat(Run.of("small-files", "--connect", "jdbc:h2:mem:").err()).contains("--connect");
    }

    @Test
    void thePageIsToScaleAndShowsANameAsText() throws Exception {
        String name = "/<img src=x onerror=alert(1)>'&amp;{{source}}" + "-long".repeat(60);
        add(name + "/t", 40, 32 * MIB);
        add("/half", 20, 1);
        Path page = directory.resolve("page.html");
        Run.of("small-files", "--listing", fsimage(), "--html", page).succeeded();

        JsonNode seen = inBrowser(page, """
                const bars = [...document.querySelectorAll(".files")];
                return {
                  shares: bars.flatMap(bar => [bar, bar.firstChild]).map(part => Math.round(20 * part.offsetWidth / bars[0].offsetWidth)),
                  name: bars[0].parentNode.innerText.trim(),
                  foreign: document.querySelectorAll("img, link, [src], [href]").length,
                  overflow: document.documentElement.scrollWidth - innerWidth
                };
                """);

        assertThat(seen.get("shares").toString()).matches("\\[20,5,10,[01]]");
        assertThat(seen.get("name").asText()).isEqualTo(name + "/t");
        assertThat(seen.get("foreign").asInt()).isZero();
        assertThat(seen.get("overflow").asInt()).isNotPositive();
    }

    private void write(String name) throws IOException {
        Path file = directory.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "four");
    }

    private static List<String> found(Object... source) {
        Object[] words = Stream.concat(Stream.of("small-files", "--json"), Stream.of(source))
                .toArray();
        return rows(Run.of(words).succeeded().json(), "path files");
    }

    private void add(String parent, int files, long size) {
        for (int i = 0; i < files; i++) {
            lines.add("%s/part-%d\t3\t2025-01-31 12:00\t2025-01-31 12:00\t%d\t%d\t%d\t0\t0\t-rw-r--r--\ta\tb"
                    .formatted(parent, lines.size(), 128 * MIB, (size + 128 * MIB - 1) / (128 * MIB), size));
        }
    }

    private Path fsimage() throws IOException {
        Collections.shuffle(lines, new Random(1));
        return Files.write(directory.resolve("fsimage.tsv"), lines);
    }

    private static List<String> rows(JsonNode json, String fields) {
        List<String> rows = new ArrayList<>();
        for (JsonNode row : json.get("directories")) {
            StringJoiner values = new StringJoiner(" ");
            List.of(fields.split(" ", -1))
                    .forEach(field -> values.add(row.get(field).asText()));
            rows.add(values.toString());
        }
        return rows;
    }
}
