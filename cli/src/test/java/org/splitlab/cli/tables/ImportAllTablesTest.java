package org.splitlab.cli.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;
import org.splitlab.jobs.LocalMode;

class ImportAllTablesTest {
    private static final List<String> NAMES = List.of(
            "..",
            ".",
            "../out",
            "/abs",
            "a/b",
            "a:b",
            "a b",
            "a_b",
            "a,b",
            "a%20b",
            "_x",
            ".x",
            "x",
            "X",
            "a=b",
            "${user.name}",
            "*",
            "a[1]{2}?",
            "back\\slash",
            "q\"uote",
            "line\nbreak\u0001",
            "_SUCCESS",
            "_notes",
            "订单",
            "caf\u00e9",
            "cafe\u0301",
            "é".repeat(200),
            "é".repeat(201));

    @TempDir
    Path directory;

    private String url;
    private Path warehouse;

    @BeforeEach
    void createShop() throws SQLException {
        url = "jdbc:h2:" + directory.resolve("shop");
        warehouse = directory.resolve("warehouse");
        sql(
                "CREATE TABLE orders (id INT PRIMARY KEY) AS SELECT x FROM SYSTEM_RANGE(1, 5000)",
                "CREATE TABLE cards (number INT) AS VALUES 1234",
                "CREATE VIEW shown AS SELECT * FROM cards",
                "CREATE SCHEMA odd");
    }

    @Test
    void everyNameGetsADirectoryOfItsOwnThatHadoopReads() throws Exception {
        sql(NAMES.stream()
                .map(name -> "CREATE TABLE odd." + quote(name) + " (v INT) AS VALUES " + NAMES.indexOf(name))
                .toArray(String[]::new));

        JsonNode tables = importAll("--schema", "odd", "--validate", "--ddl", directory.resolve("odd.sql"), "--json")
                .succeeded()
                .json()
                .get("tables");

        assertThat(tables.findValuesAsText("name")).containsExactlyInAnyOrderElementsOf(NAMES);
        assertThat(warehouse.toFile().list())
                .containsExactlyInAnyOrderElementsOf(tables.findValuesAsText("directory"))
                .contains("x", "X", "a_b", "订单", "a_b~c14cddc033f6")
                .noneMatch(name -> name.matches("[_.].*|.*[=:% ].*"));
        assertThat(directory.toFile().list()).containsExactlyInAnyOrder("shop.mv.db", "odd.sql", "warehouse");
        String statements = Files.readString(directory.resolve("odd.sql"));
        assertThat(tables.findValuesAsText("output")).allMatch(output -> statements.contains(output + "';"));
        assertThat(statements.toLowerCase(Locale.ROOT).lines().filter(line -> line.startsWith("create external table")))
                .hasSameSizeAs(NAMES)
                .doesNotHaveDuplicates();
        Job job = Job.getInstance();
        LocalMode.useDirectFileSystem(job.getConfiguration());
        for (JsonNode table : tables) {
            FileInputFormat.setInputPaths(job, table.get("output").asText());
            FileSplit only = (FileSplit) new TextInputFormat().getSplits(job).get(0);
            assertThat(Path.of(only.getPath().toUri().getPath()))
                    .hasContent("" + NAMES.indexOf(table.get("name").asText()));
        }

        Run.of("import", "--connect", url, "--table", "\"CARDS\"", "--warehouse-dir", warehouse)
                .succeeded();
        assertThat(warehouse.resolve("CARDS/part-m-00000")).hasContent("1234");
        assertThat(Run.of(
                                "import",
                                "--connect",
                                url + ";SCHEMA=ODD",
                                "--table",
                                "\"a/b\"",
                                "--warehouse-dir",
                                warehouse)
                        .err())
                .contains("a_b~c14cddc033f6 already exists");
    }

    @Test
    void itReplacesOnlyItsOwnTablesAndOnlyAllTogether() throws Exception {
        Path foreign = Files.writeString(
                Files.createDirectories(warehouse.resolve("clicks")).resolve("000000_0"), "kept");
        assertThat(importAll().succeeded().out())
                .containsSubsequence("CARDS", "ORDERS", "5,000", "2, from one snapshot");
        assertThat(warehouse.resolve("ORDERS").toFile().list())
                .containsExactlyInAnyOrder("_SUCCESS", "part-m-00000", "part-m-00001", "part-m-00002", "part-m-00003");
        assertThat(importAll().err()).contains("CARDS already exists", "--overwrite");

        sql("UPDATE cards SET number = 5", "CREATE TABLE zones (d DATE) AS VALUES DATE '999999999-01-01'");
        Run failed = importAll("--overwrite", "--as-parquetfile");
        assertThat(failed.exitCode()).isEqualTo(1);
        assertThat(failed.err())
                .contains("Cannot import the table ZONES", "--exclude-tables")
                .doesNotContain("mapreduce.jdbc");
        assertThat(warehouse.toFile().list()).containsExactlyInAnyOrder("clicks", "CARDS", "ORDERS");
        assertThat(warehouse.resolve("CARDS/part-m-00000")).hasContent("1234");

        Files.createSymbolicLink(warehouse.resolve("ZONES"), Files.createDirectory(directory.resolve("elsewhere")));
        assertThat(importAll("--overwrite").err()).contains("ZONES is a link");

        importAll("--delete-target-dir", "--exclude-tables", "zones", "--exclude-tables", "public.orders", "--header")
                .succeeded();
        assertThat(warehouse.resolve("CARDS/part-m-00000")).hasContent("NUMBER\n5");
        assertThat(warehouse.resolve("ORDERS/part-m-00003")).exists();
        assertThat(foreign).hasContent("kept");
    }

    @Test
    void aTableToExcludeMustBeNamedBeyondDoubt() throws SQLException {
        assertThat(importAll("--exclude-tables", "orders,crads").err())
                .contains("no table crads", "Nearest names: CARDS");
        sql("CREATE TABLE \"cards\" (number INT)");
        assertThat(importAll("--exclude-tables", "cards").err()).contains("could be \"CARDS\" or \"cards\"");
        assertThat(importAll("--exclude-tables", "").exitCode()).isEqualTo(2);
        assertThat(importAll("--schema", "od").err()).contains("no schema od", "ODD");
        assertThat(importAll("--schema", "odd").err()).contains("ODD has no tables", "PUBLIC");
        assertThat(warehouse).doesNotExist();
    }

    @Test
    void listTablesAndExplainShowWhatTheImportDoes() {
        assertThat(Run.of("list-tables", "--connect", url).succeeded().out().lines())
                .containsExactly("CARDS", "ORDERS");
        assertThat(Run.of("list-tables", "--connect", url, "--schema", "odd", "--json")
                        .succeeded()
                        .json()
                        .get("tables"))
                .isEmpty();
        assertThat(Run.of("explain", "--connect", url, "--exclude-tables", "cards")
                        .succeeded()
                        .out())
                .contains("makes 4 maps of 1 table, 5,000 rows", "\"ID\" < 1251");

        JsonNode plan = Run.of("explain", "--connect", url, "-m", 3, "--json")
                .succeeded()
                .json();
        JsonNode result = importAll("-m", 3, "--compress", "--json").succeeded().json();

        assertThat(plan.get("splits").findValues("size"))
                .hasSize(3)
                .containsExactlyElementsOf(result.get("rowsPerMap"));
        assertThat(plan.get("tables").findValues("files"))
                .isEqualTo(result.get("tables").findValues("files"));
        assertThat(warehouse.resolve("CARDS/part-m-00000.gz")).exists();
    }

    @Test
    void listTablesLeavesOutTheExcluded() {
        assertThat(Run.of("list-tables", "--connect", url, "--exclude-tables", "cards")
                        .succeeded()
                        .out()
                        .lines())
                .containsExactly("ORDERS");
    }

    @Test
    void oneRowIsSingular() {
        assertThat(importAll("--exclude-tables", "orders").succeeded().out())
                .contains("of 1 row")
                .doesNotContain("1 rows");
        assertThat(Run.of("explain", "--connect", url, "--exclude-tables", "orders")
                        .succeeded()
                        .out())
                .contains("1 row")
                .doesNotContain("1 rows");
        assertThat(Run.of("explain", "--connect", url, "--table", "cards")
                        .succeeded()
                        .out())
                .contains("1 row")
                .doesNotContain("1 rows");
    }

    @Test
    void aPlainImportNamesTheFlagForInvisibleColumns() throws SQLException {
        sql("ALTER TABLE cards ADD pin INT INVISIBLE");

        assertThat(Run.of("import", "--connect", url, "--table", "cards", "--warehouse-dir", warehouse)
                        .succeeded()
                        .err())
                .contains("invisible column PIN", "--columns");
    }

    private Run importAll(Object... options) {
        return Run.of(Stream.concat(
                        Stream.of("import-all-tables", "--connect", url, "--warehouse-dir", warehouse),
                        Stream.of(options))
                .toArray());
    }

    private void sql(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url + ";MAX_COMPACT_TIME=0");
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
