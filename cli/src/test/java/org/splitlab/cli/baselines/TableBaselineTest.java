package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

class TableBaselineTest {
    private static final String PASSWORD = "hunter2";

    @TempDir
    Path root;

    private Path project;

    @BeforeEach
    void createTable() throws IOException, SQLException {
        project = Files.createDirectory(root.resolve("project"));
        execute(
                "CREATE TABLE items (id INT PRIMARY KEY, name VARCHAR) AS SELECT x, 'item ' || x FROM SYSTEM_RANGE(1, 20)");
        Files.writeString(project.resolve("password"), PASSWORD + "\n");
    }

    private String url() {
        return "jdbc:h2:" + project.resolve("shop");
    }

    private Path baseline() {
        return project.resolve("shop.json");
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url(), "ada", PASSWORD);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Test
    void movesWithItsDatabaseAndTellsWhatChanged() throws IOException, SQLException {
        Run.of(
                        "baseline",
                        "record",
                        baseline(),
                        "--connect",
                        url(),
                        "--username",
                        "ada",
                        "--password-file",
                        project.resolve("password"),
                        "--table",
                        "items",
                        "-m",
                        2,
                        "--format",
                        "db-balanced")
                .succeeded();
        assertThat(Files.readString(baseline())).contains("jdbc:h2:./shop").doesNotContain(PASSWORD, root.toString());
        project = Files.move(project, root.resolve("elsewhere"));

        Run.of("baseline", "check", baseline()).succeeded();

        Run moreMaps = Run.of("baseline", "check", baseline(), "-D", "mapreduce.job.maps=3");
        assertThat(moreMaps.exitCode()).isEqualTo(4);
        assertThat(moreMaps.out()).contains("was 2 maps; is 3 maps");

        execute("UPDATE items SET name = 'other' WHERE id = 7; ALTER TABLE items RENAME COLUMN name TO title");
        Run updated = Run.of("baseline", "check", baseline());
        assertThat(updated.exitCode()).isEqualTo(5);
        assertThat(updated.out()).contains("changed rows", "changed columns", "TITLE");
    }

    @Test
    void storesEachOptionUnderItsVersion1Key() throws IOException {
        String line = "baseline record BASE.json --connect jdbc:h2:BASE --driver org.h2.Driver --username ada"
                + " --table items --columns id --where id>1 --split-by id --fetch-size 7 --enable-row-security"
                + " -m 1 --split-mode offset --format db-balanced --password-file " + project.resolve("password");
        Run.of((Object[])
                        line.replace("BASE", project.resolve("shop").toString()).split(" "))
                .succeeded();

        JsonNode saved = new ObjectMapper().readTree(baseline().toFile());
        assertThat(saved.at("/source/options").properties())
                .map(option -> option.getKey() + " " + option.getValue().textValue())
                .containsExactly(
                        "--columns id",
                        "--connect jdbc:h2:./shop",
                        "--driver org.h2.Driver",
                        "--enable-row-security true",
                        "--fetch-size 7",
                        "--password-file password",
                        "--split-by id",
                        "--table items",
                        "--username ada",
                        "--where id>1");
        assertThat(saved.get("settings").valueStream().map(JsonNode::textValue)).containsExactly("1", "offset");
    }

    @Test
    void aPasswordInTheUrlIsLeftOutAndAskedForAgain() throws IOException {
        Run recorded = Run.of(
                        "baseline",
                        "record",
                        baseline(),
                        "--connect",
                        url() + ";USER=ada;PASSWORD=" + PASSWORD,
                        "--table",
                        "items",
                        "--format",
                        "db-offset",
                        "-m",
                        1)
                .succeeded();
        assertThat(Files.readString(baseline()) + recorded.out() + recorded.err())
                .doesNotContain(PASSWORD);

        assertThat(Run.of("baseline", "check", baseline()).exitCode()).isEqualTo(1);
        Run.of("baseline", "check", baseline(), "--password-file", project.resolve("password"))
                .succeeded();
    }

    @Test
    void aPasswordOnTheCommandLineIsRefused() {
        Run run = Run.of(
                "baseline", "record", baseline(), "--connect", url(), "--password", PASSWORD, "--table", "items");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).doesNotContain(PASSWORD);
        assertThat(baseline()).doesNotExist();
    }
}
