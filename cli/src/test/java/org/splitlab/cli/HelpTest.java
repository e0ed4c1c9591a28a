package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.util.VersionInfo;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

    static Stream<Named<CommandLine>> commands() {
        return withDescendants(Splitlab.withAllCommands())
                .map(command -> Named.of(command.getCommandSpec().qualifiedName(), command));
    }

    private static Stream<CommandLine> withDescendants(CommandLine command) {
        return Stream.concat(
                Stream.of(command),
                command.getSubcommands().values().stream().distinct().flatMap(HelpTest::withDescendants));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void hasADescriptionAndExamplesOfItself(CommandLine command) {
        assertThat(command.getCommandSpec().usageMessage().description()).isNotEmpty();
        assertThat(command.getUsageMessage(CommandLine.Help.Ansi.OFF))
                .containsSubsequence("\nExamples:\n", command.getCommandSpec().qualifiedName());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void examplesAreValidCommandLines(CommandLine command) {
        String footer =
                String.join("\n", command.getCommandSpec().usageMessage().footer());
        List<String> examples = footer.replace("\\\n", " ")
                .lines()
                .map(line -> line.strip().replaceFirst(".*\\$\\((splitlab [^)]*)\\).*", "$1"))
                .filter(line -> line.startsWith("splitlab "))
                .toList();

        assertThat(examples).isNotEmpty().allSatisfy(example -> Splitlab.withAllCommands()
                .parseArgs(argumentsOf(example)));
    }

    @Test
    void versionNamesOursHadoopsAndJavas() {
        assertThat(Run.of("--version").succeeded().out())
                .matches("splitlab \\d+\\.\\d+\\.\\d+\\S*\\RHadoop 3\\.\\S+\\RJava \\d+\\S*\\R");
        assertThat(Run.of("--version", "--json").json().get("hadoop").asText()).isEqualTo(VersionInfo.getVersion());
    }

    @Test
    void completionKnowsEveryCommand() {
        assertThat(Run.of("completion").succeeded().out())
                .contains(
                        "_picocli_splitlab_wordcount", "_picocli_splitlab_lab_start", "--max-split-size", "goal-size");
    }

    private static String[] argumentsOf(String example) {
        return WORD.matcher(example)
                .results()
                .skip(1)
                .map(MatchResult::group)
                .takeWhile(word -> !List.of(">", "|", "#").contains(word))
                .map(word -> word.replaceAll("^['\"]|['\"]$", ""))
                .toArray(String[]::new);
    }
}
