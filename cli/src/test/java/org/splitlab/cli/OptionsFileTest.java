package org.splitlab.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsFileTest {
    private static final String PASSWORD = "-hunter2#";

    @TempDir
    static Path home;

    @TempDir
    Path directory;

    @BeforeAll
    static void createDatabase() throws SQLException {
        try (Connection connection = DriverManager.getConnection(url(), "ada", PASSWORD);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE towns (id INT PRIMARY KEY, name VARCHAR(20))");
            statement.execute("INSERT INTO towns VALUES (1, 'Köln'), (2, NULL), (3, 'Bonn')");
        }
    }

    @Test
    void readsSqoopsSyntaxAsEditorsSaveIt() throws IOException {
        String sqoops = "import\n" + login() + """

                # The rows
                  --query\t
                SELECT * FROM towns \\
                  # A comment doesn't end a continued line.
                  WHERE name IS NULL OR name = 'Köln'
                --null-string
                ' none '
                --fields-terminated-by
                "\\t"
                """;
        String onOneLine = """
                import
                --connect=%s
                --username ada
                --password "%s"
                --query "SELECT * FROM towns \\
                    WHERE name IS NULL OR name LIKE 'Kö%%'"
                --null-string=' none '
                --fields-terminated-by\t\\t""".formatted(url(), PASSWORD);
        Path out = directory.resolve("out");

        for (Path file : List.of(
                save(sqoops, UTF_8),
                save("\uFEFF" + sqoops.replace("\n", "\r\n") + "\r\n", UTF_8),
                save("\uFEFF" + onOneLine.replace("\n", "\r\n"), UTF_16LE))) {
            Run run = Run.of("--options-file", file, "--target-dir", out, "--overwrite", "-m", 1, "--verbose")
                    .succeeded();

            assertThat(out.resolve("part-m-00000")).usingCharset(UTF_8).hasContent("1\tKöln\n2\t none \n");
            assertThat(run.out() + run.err()).doesNotContain("unter2");
        }
    }

    @Test
    void filesStandAnywhereAndTheLastValueHolds() throws IOException {
        Path login = save(login() + "-m\n1\n", UTF_8);
        Path table = save("towns\n-m\n2", UTF_8);

        Run run = Run.of("explain", "--options-file=" + login, "--table", "--options-file", table, "--json");

        assertThat(run.succeeded().json().get("maps").asInt()).isEqualTo(2);
    }

    @Test
    void aBaselineUsesThePasswordAndDoesNotSaveIt() throws IOException {
        Path login = save(login(), UTF_8);
        Path baseline = directory.resolve("towns.json");

        Run recorded = Run.of("baseline", "record", baseline, "--options-file", login, "--table", "towns");

        assertThat(recorded.succeeded().err()).contains("password is not saved");
        assertThat(Files.readString(baseline)).doesNotContain("unter2");
        Run.of("baseline", "check", baseline, "--options-file", login).succeeded();
        assertThat(Run.of("baseline", "check", baseline).exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hunter2                                   | Line 1 of the options file
            --query;SELECT *;FROM hunter2             | Line 3 of the options file
            --password;'hunter2                       | doesn't close its quote
            --password;#hunter2                       | Quote one that begins with #
            --password;hunter2\\                       | the file ends
            --password hunter2 --table t              | a second option
            --null-string 'x' --password 'hunter2'    | a second option
            --table t \\;--password hunter2            | a second option
            --where a=1 # hunter2                     | or a comment
            --password;hunter2;-P;--table;t           | Give only one of
            --username;--password;hunter2;--table;t   | Expected parameter for option '--username'
            -P;hunter2                                | an option that takes none
            --pasword hunter2                         | Unknown option --pasword.
            --conect;jdbc:x://h/?password=hunter2     | belongs after --connect
            --password;hunter2ö                       | Save the file as UTF-8
            --options-file;hunter2                    | can't name another
            """)
    void aMistakeIsNamedWithoutThePassword(String lines, String message) throws IOException {
        Path file = save(lines.replace(';', '\n'), ISO_8859_1);

        Run run =
                Run.of("import", "--connect", url(), "--target-dir", directory.resolve("out"), "--options-file", file);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out() + run.err()).contains(message).doesNotContain("unter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", ".", "/dev/zero"})
    void anUnreadableFileIsNamed(String name) {
        Path file = directory.resolve(name);

        assertThat(Run.of("import", "--options-file", file).err()).contains("Cannot read the options file " + file);
    }

    @Test
    void onlyCommandsThatConnectTakeOne() {
        assertThat(Run.of("wordcount", "in", "out", "--options-file", "missing").err())
                .contains("Unknown option --options-file");
    }

    private static String url() {
        return "jdbc:h2:" + home.resolve("shop");
    }

    private static String login() {
        return String.join("\n", "--connect", url(), "--username", "ada", "--password", PASSWORD, "");
    }

    private Path save(String text, Charset charset) throws IOException {
        return Files.writeString(Files.createTempFile(directory, "options", ".txt"), text, charset);
    }
}
