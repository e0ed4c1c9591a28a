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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
            Files.createDirectories(table.resolve(name).getParent());
            Files.writeString(table.resolve(name), "four");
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
