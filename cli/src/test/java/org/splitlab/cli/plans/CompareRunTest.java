package org.splitlab.cli.plans;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

/** What {@code compare --run} calls right is right. */
class CompareRunTest {
    @TempDir
    Path temp;

    private static JsonNode formats(Object... arguments) {
        return Run.of(Stream.concat(Stream.of("compare", "--run", "--json"), Stream.of(arguments))
                        .toArray())
                .succeeded()
                .json()
                .get("formats");
    }

    @Test
    void theRightWordCountSharesNoCodeWithWhatItJudges() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..formats.files..", "..wordcount..", "..mapcounts.files..", "..mapreduce.lib..")
                .check(new ClassFileImporter().importPackages("org.splitlab.mapcounts.reference"));
    }

    @Test
    void aRecordDelimiterAndTheOutputSettingsLeaveEveryFormatRight() throws IOException {
        Files.writeString(temp.resolve("a"), "one;two, three;four\n".repeat(9));

        JsonNode formats = formats(
                temp,
                "--format=text,combine-balanced",
                "--max-split-size=50",
                "-Dtextinputformat.record.delimiter=;",
                "-Dmapreduce.output.textoutputformat.separator=,",
                "-Dmapreduce.output.basename=counts",
                "-Dsplitlab.wordcount.per.file=true");

        assertThat(formats.findValuesAsText("correct")).containsExactly("true", "true");
    }

    @Test
    void onlyOursReadsAnArchive() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(temp.resolve("a.zip")))) {
            zip.putNextEntry(new ZipEntry("a.txt"));
            zip.write(new byte[] {'a', ' ', 'b'});
        }

        JsonNode formats = formats(temp, "--format=text,combine-balanced");

        assertThat(formats.findValuesAsText("correct")).containsExactly("false", "true");
    }

    @Test
    void aDirectoryNamedLikeAVariableIsThatDirectory() throws IOException {
        Path named = Files.createDirectory(temp.resolve("a${user.name}"));
        Files.writeString(named.resolve("f"), "one two\n");
        Files.writeString(
                Files.createDirectory(temp.resolve("a" + System.getProperty("user.name")))
                        .resolve("f"),
                "x\n");
        Path baseline = temp.resolve("b.json");

        JsonNode formats = formats(named, "--format=text,combine-balanced");
        Run.of("baseline", "record", baseline, named, "--format=combine-balanced")
                .succeeded();

        assertThat(formats.findValuesAsText("correct")).containsExactly("true", "true");
        assertThat(formats.findValuesAsText("largest")).containsExactly("8", "8");
        assertThat(baseline).content().contains("\"records\": 2", "8 bytes: a${user.name}/f:0+8");
    }

    @Test
    void onlyOursFollowsViewfsMountPointsThatAreNotNamed() throws IOException {
        for (String name : new String[] {"a", "b"}) {
            Files.writeString(Files.createDirectory(temp.resolve(name)).resolve("f"), "one " + name + "\n");
        }

        for (String input : new String[] {"viewfs://plans/data", "viewfs://plans/data/*"}) {
            JsonNode formats = onViewfs(input);

            assertThat(formats.at("/0/error").asText()).contains("takes a viewfs mount point for an empty file");
            assertThat(formats.at("/1/correct").asBoolean()).isTrue();
            assertThat(formats.at("/1/largest").asInt()).isEqualTo(12);
        }
        assertThat(onViewfs("viewfs://plans/data/a").findValuesAsText("correct"))
                .containsExactly("true", "true");
    }

    private JsonNode onViewfs(String input) {
        return formats(
                input,
                "--format=text,combine-balanced",
                "-Dmapreduce.input.fileinputformat.input.dir.recursive=true",
                "-Dfs.viewfs.mounttable.plans.link./data/a=" + temp.resolve("a").toUri(),
                "-Dfs.viewfs.mounttable.plans.link./data/b=" + temp.resolve("b").toUri());
    }

    @Test
    void everyFormatRunsTheSqlAsTyped() throws SQLException {
        JsonNode formats = formats("--connect", table(), "--table=t", "--where", "name = '${user.name}'", "-m", 2);

        assertThat(formats.findValuesAsText("correct")).containsExactly("true", "true", "true");
        assertThat(formats.at("/2/largest").asInt()).isEqualTo(50);
    }

    @Test
    void aSelectionThatChangesHasNoRightOutput() throws SQLException {
        Run run = Run.of(
                "compare",
                "--run",
                "--connect",
                table(),
                "--query",
                "SELECT id, RANDOM_UUID() u FROM t",
                "--format=db-balanced");

        assertThat(run.succeeded().out())
                .contains("unknown", "Two unsplit reads")
                .doesNotContain("WRONG");
    }

    @Test
    void anEmptyTableHasOneSplitThatIsRight() throws SQLException {
        JsonNode formats = formats("--connect", table(), "--table=t", "--where=id < 0", "--format=db-balanced");

        assertThat(formats.at("/0/maps").asInt()).isEqualTo(1);
        assertThat(formats.at("/0/flags")).isEmpty();
        assertThat(formats.at("/0/correct").asBoolean()).isTrue();
    }

    private String table() throws SQLException {
        String url = "jdbc:h2:" + temp.resolve("db");
        try (Connection database = DriverManager.getConnection(url)) {
            database.createStatement()
                    .execute(
                            "CREATE TABLE t (id INT PRIMARY KEY, name VARCHAR) AS SELECT x, '${user.name}' FROM SYSTEM_RANGE(1, 100)");
        }
        return url;
    }
}
