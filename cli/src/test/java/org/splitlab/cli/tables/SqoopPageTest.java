package org.splitlab.cli.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

/** Runs what docs/sqoop.md shows, with H2 for its database and a temporary directory for its paths. */
class SqoopPageTest {
    private static final String SHOP = """
            CREATE TABLE customers (id INT PRIMARY KEY, name VARCHAR(20), changed_at TIMESTAMP);
            INSERT INTO customers VALUES (1, 'Ann', '2025-01-01 00:00:00'), (2, NULL, '2025-02-01 00:00:00');
            CREATE TABLE orders (id INT PRIMARY KEY, customer_id INT, note VARCHAR(20));
            INSERT INTO orders VALUES (1, 1, 'a' || CHAR(10) || 'b'), (2, 2, NULL), (3, 1, 'c');
            CREATE SCHEMA sales;
            CREATE TABLE sales.cards (id INT);
            CREATE TABLE sales.shops (id INT)""";

    private final String page = Files.readString(Path.of("../docs/sqoop.md"));

    @TempDir
    Path directory;

    SqoopPageTest() throws IOException {}

    @Test
    void oursWriteTheRowsAndSqoopsGetAdvice() throws Exception {
        String url = "jdbc:h2:" + directory.resolve("shop");
        try (Connection connection = DriverManager.getConnection(url, "ada", "secret");
                Statement statement = connection.createStatement()) {
            statement.execute(SHOP);
        }
        String script = String.join("", matches("(?s)```sh\n(.*?)```", page))
                .replace("jdbc:postgresql://db/shop", url)
                .replace("/etc/etl", directory.toString())
                .replace("/data/", directory + "/");
        StringBuilder printed = new StringBuilder();

        for (List<String> line : commandLines(script)) {
            Run run = Run.of(line.stream().skip(1).toArray());
            if (line.get(0).equals("sqoop")) {
                assertAdvised(run, "");
            } else {
                printed.append(run.succeeded().out());
            }
        }

        assertThat(printed).startsWith("CUSTOMERS\nORDERS\n");
        assertThat(rows("full/orders")).isEqualTo("1,1,\"a\nb\"\n2,2,\n3,1,c\n");
        assertThat(rows("joined")).isEqualTo("1\tAnn\n2\t\\N\n3\tAnn\n");
        assertThat(directory.resolve("sales").toFile().list()).containsExactly("SHOPS");
        assertThat(rows("orders")).isEqualTo("3,1,c\n");
        assertThat(rows("customers")).isEqualTo("2,,2025-02-01 00:00:00\n");
        assertThat(rows("hive/orders")).isEqualTo("1|1|ab\n2|2|\\N\n3|1|c\n".replace('|', '\001'));
        assertThat(directory.resolve("orders.sql")).content().contains("CREATE EXTERNAL TABLE");
    }

    @Test
    void acceptedFlagsChangeNothing() throws Exception {
        String flags = String.join(" ", namesUnder("Accepted, with no effect"));
        Run.of("import", "--target-dir", directory.resolve("plain")).succeeded();

        Run.of(commandLines("splitlab import --target-dir '" + directory + "/flagged' " + flags).get(0).stream()
                        .skip(1)
                        .toArray())
                .succeeded();

        assertThat(rows("flagged")).isEqualTo(rows("plain"));
        assertThat(Run.of("import", "--lines-terminated-by", "\\r\\n").err()).contains("takes only '\\n'");
    }

    @Test
    void eachThingThatWeLackGetsAdvice() {
        assertThat(namesUnder("What splitlab doesn't do")).isNotEmpty().allSatisfy(name -> {
            Run run = name.startsWith("--")
                    ? Run.of("import", "--table", "orders", name, "x")
                    : Run.of(name, "--connect", "jdbc:h2:./shop", "--password", "secret");
            assertAdvised(run, name);
        });
        assertThat(Run.of("import-all-tables", "--where", "x").err()).contains("--exclude-tables");
        assertThat(Run.of("import-all-tables", "--target-dir", "x").err()).contains("--warehouse-dir");
    }

    @Test
    void theAdvisedSettingsGiveSqoopsNullAndAnotherCodec() {
        String codec = "-Dmapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.SnappyCodec";
        Path out = directory.resolve("out");

        Run.of("import", "-e", "VALUES (1, NULL)", "--null-string", "null", "--target-dir", out)
                .succeeded();
        assertThat(out.resolve("part-m-00000")).hasContent("1,null");

        Run.of("import", "--compress", codec, "--validate", "--delete-target-dir", "--target-dir", out)
                .succeeded();
        assertThat(out.resolve("part-m-00000.snappy")).exists();
    }

    private static void assertAdvised(Run run, String name) {
        assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains("Sqoop's " + name, "doesn't exist here").doesNotContain("secret");
    }

    /** What stands in backticks in the first column of a section's table. */
    private List<String> namesUnder(String heading) {
        String section = StringUtils.substringBefore(StringUtils.substringAfter(page, "## " + heading), "\n## ");
        return matches("`(.*?)`", String.join("", matches("(?m)^\\| (.*?) \\|", section)));
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** Has bash run the script, with commands that only print their words. */
    private static List<List<String>> commandLines(String script) throws IOException, InterruptedException {
        String commands = """
                splitlab() { printf '%s\\0' splitlab "$@"; echo; }
                sqoop() { printf '%s\\0' sqoop "$@"; echo; }
                """;
        Process bash = new ProcessBuilder("bash", "-ec", commands + script).start();
        String printed = new String(bash.getInputStream().readAllBytes(), UTF_8);
        assertThat(bash.waitFor()).isZero();
        return printed.lines().map(line -> List.of(line.split("\0"))).toList();
    }

    private String rows(String output) throws IOException {
        List<String> parts = new ArrayList<>();
        try (Stream<Path> files = Files.list(directory.resolve(output))) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().startsWith("part-")) {
                    try (InputStream in = Files.newInputStream(file)) {
                        InputStream text = file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in;
                        parts.add(new String(text.readAllBytes(), UTF_8));
                    }
                }
            }
        }
        return String.join("", parts);
    }
}
