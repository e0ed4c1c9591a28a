package org.splitlab.cli.labs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.splitlab.cli.Action;
import org.splitlab.cli.Console;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.plans.Working;
import org.splitlab.jobs.Causes;
import org.splitlab.labs.LabDirectory;
import org.splitlab.labs.Marking;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Mark the answers, and explain each wrong one. Exits 1 unless all are right.",
        footerHeading = "%nExamples:%n",
        footer = {"  splitlab lab check lab1", "  splitlab lab check --json handed-in/*"})
final class CheckCommand implements Action {
    @Parameters(paramLabel = "DIR", arity = "1..*", description = "Directories that 'lab start' wrote.")
    private List<Path> directories;

    record Unreadable(String folder, boolean passed, String error) {}

    /** One damaged directory doesn't keep an instructor from the marks of the others. */
    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        Console console = invocation.console();
        List<Object> results = new ArrayList<>();
        boolean allPassed = true;
        for (Path directory : directories) {
            try {
                Marking marking = Marking.of(LabDirectory.open(directory), Working::of);
                allPassed &= marking.passed();
                MarkingView view = new MarkingView(marking);
                results.add(view.json());
                if (!invocation.json()) {
                    console.out().print((results.size() > 1 ? "\n" : "") + view.text());
                    console.out().flush();
                }
                marking.notices()
                        .forEach(notice -> console.notice(marking.directory().answers() + ": " + notice));
            } catch (IOException e) {
                allPassed = false;
                results.add(new Unreadable(directory.toString(), false, Causes.describe(e)));
                console.error(Causes.describe(e));
            }
        }
        if (invocation.json()) {
            console.json(Map.of("folders", results));
        }
        return allPassed ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
