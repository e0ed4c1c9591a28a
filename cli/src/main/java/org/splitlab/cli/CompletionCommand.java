package org.splitlab.cli;

import java.io.IOException;
import java.util.Map;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  source <(splitlab completion)",
            "  splitlab completion > ~/.local/share/bash-completion/completions/splitlab"
        })
final class CompletionCommand implements Action {
    @Override
    public int run(Invocation invocation) throws IOException {
        String script = AutoComplete.bash("splitlab", Splitlab.withAllCommands());
        if (invocation.json()) {
            invocation.console().json(Map.of("script", script));
        } else {
            invocation.console().out().print(script);
        }
        return ExitCode.OK;
    }
}
