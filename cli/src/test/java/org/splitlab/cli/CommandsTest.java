package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

class CommandsTest {
    @ParameterizedTest
    @ValueSource(strings = {"jar my.jar -Pfoo", "streaming -Pfoo", "explain --jar my.jar -- x -Pfoo"})
    void aProgramsOwnArgumentsMayLookLikeAPassword(String line) {
        assertThat(parse(line).subcommand().unmatched()).contains("-Pfoo");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"-Pfoo jar my.jar", "explain jar -Pfoo", "explain --jar my.jar -Pfoo -- x", "explain -- x -Pfoo"
            })
    void oursMayNot(String line) {
        assertThatThrownBy(() -> parse(line)).hasMessageContaining("-P takes no value");
    }

    private static ParseResult parse(String line) {
        CommandLine parser = new CommandLine(CommandSpec.create());
        for (String command : new String[] {"jar", "streaming", "explain"}) {
            parser.addSubcommand(command, CommandSpec.create());
        }
        return Commands.parse(parser.setUnmatchedArgumentsAllowed(true), line.split(" ", -1));
    }
}
