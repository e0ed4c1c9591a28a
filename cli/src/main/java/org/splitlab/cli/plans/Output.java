package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.function.Supplier;
import org.splitlab.cli.Invocation;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** Prints a result as text, Markdown or JSON. */
public final class Output {
    @Option(names = "--markdown", description = "Print Markdown, for a lab report.")
    private boolean markdown;

    /** Call it before the work, so that a mistake costs no time. */
    public void check(Invocation invocation) {
        if (markdown && invocation.json()) {
            throw new UsageException("Give --markdown or --json, not both.");
        }
    }

    public void print(Invocation invocation, Supplier<Report> report, Supplier<Object> json) throws IOException {
        if (invocation.json()) {
            invocation.console().json(json.get());
        } else {
            report.get().print(invocation.console().out(), markdown);
        }
    }
}
