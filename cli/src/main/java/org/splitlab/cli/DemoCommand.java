package org.splitlab.cli;

import java.io.IOException;
import picocli.CommandLine.Command;

@Command(name = "demo")
final class DemoCommand implements Action {
    @Override
    public int run(Invocation invocation) throws IOException {
        invocation.console().out().println(invocation.configuration().get("a"));
        return Failures.DONE;
    }
}
