package org.splitlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.wordcount.MultiFileWordCount;

/** Whatever is mistyped, no command repeats a password. */
class MistypedPasswordTest {
    private static final String URL = "jdbc:nosuch://h/db?user=u&password=hunter2";

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--conect URL",
                "--conect=URL",
                "-connect URL",
                "URL",
                "-- URL",
                "--table URL",
                "--connect --table URL",
                "--username --connect=URL",
                "--driver URL",
                "-m URL",
                "-D URL",
                "-Dmapreduce.jdbc.url=URL",
                "-D mapreduce.jdbc.password:hunter2",
                "--table -Dmapreduce.jdbc.password=hunter2",
                "-libjars URL",
                "--connect URL",
                "--connect=URL --no-such",
                "--connect jdbc:nosuch://address=(host=h)(password=hunter2)/db",
                "--connect jdbc:nosuch://h/db &password=hunter2",
                "--connect postgresql://u:hunter2@h/db",
                "postgresql://u:hunter2@h/db",
                "--connect URL -Phunter2",
                "--connect URL -Pmhunter2",
                "--connect URL -P=hunter2",
                "--connect URL -P hunter2",
                "--connect URL -phunter2",
                "--connect URL -p hunter2",
                "--connect URL --pasword hunter2",
                "--connect URL --pasword=hunter2",
                "--connect URL --password:hunter2",
                "--connect URL --passwordhunter2",
                "--connect URL --password hunter2",
                "--connect URL --password -hunter2",
                "--connect URL --password a hunter2",
                "--connect URL --username --password=hunter2",
                "--connect URL --username --pwd=hunter2 --no-such",
                "--password hunter2"
            })
    void inAnyCommand(String mistake) {
        for (String command : List.of(
                "import --target-dir OUT --table t",
                "explain --table t",
                "compare",
                "tune --maps 2 --table t",
                "baseline record OUT --table t",
                "baseline check OUT",
                "wordcount OUT OUT",
                "")) {
            Run run = run(command + " --verbose --json " + mistake);

            assertThat(run.exitCode()).as(command).isBetween(1, 2);
            assertThat(run.out() + run.err()).as(command).doesNotContain("unter2");
            assertThat(directory).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            explain --conect URL                  | belongs after --connect, not after --conect.
            explain URL                           | belongs after --connect.
            explain --conect jdbc:h2:./shop       | Unknown option --conect. Did you mean --connect
            import -Phunter2                      | -P takes no value
            baseline check OUT -P hunter2         | Argument 5 is unexpected
            wordcont                              | Unknown command wordcont. Did you mean wordcount
            import --target-dir OUT --direct      | Sqoop's --direct doesn't exist here. Leave it out
            --json import --merge-key id          | Sqoop's --merge-key doesn't exist here. Leave it out
            import --table t -- --schema sales    | as in --table sales.orders
            import --input-null-string x          | Sqoop's --input-null-string doesn't exist here
            import --password-fil x               | Unknown option --password-fil.
            """)
    void theMessageStillNamesTheRemedy(String commandLine, String remedy) {
        Run run = run(commandLine);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(remedy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--conect URL", "URL", "-Phunter2", "--pasword=hunter2", "--connect URL --table t"})
    void inTheTool(String mistake) throws Exception {
        PrintStream err = System.err;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        System.setErr(new PrintStream(said, true, UTF_8));
        try {
            assertThat(ToolRunner.run(new MultiFileWordCount(), words(mistake + " OUT")))
                    .isNotZero();
        } finally {
            System.setErr(err);
        }
        assertThat(said.toString(UTF_8)).isNotEmpty().doesNotContain("unter2");
    }

    private Run run(String commandLine) {
        return Run.of((Object[]) words(commandLine));
    }

    private String[] words(String commandLine) {
        List<String> words = new ArrayList<>();
        for (String word : commandLine.strip().split(" ", -1)) {
            words.add(word.equals("OUT") ? directory.resolve("out").toString() : word.replace("URL", URL));
        }
        return words.toArray(String[]::new);
    }
}
