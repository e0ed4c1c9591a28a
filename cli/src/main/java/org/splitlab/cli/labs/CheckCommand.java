package org.splitlab.cli.labs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.splitlab.cli.Action;
import org.splitlab.cli.Console;
import org.splitlab.cli.Installation;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.plans.Working;
import org.splitlab.jobs.Causes;
import org.splitlab.labs.LabDirectory;
import org.splitlab.labs.Marking;
import org.splitlab.labs.code.CodeMarker;
import org.splitlab.labs.code.CodeMarking;
import org.splitlab.labs.course.OwnFormatTestCases;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Mark the answers, and explain each wrong one. Exits 1 unless all are right.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab lab check lab1",
            "  splitlab lab check --run lab7",
            "  splitlab lab check --json handed-in/*"
        })
final class CheckCommand implements Action {
    @Parameters(paramLabel = "DIR", arity = "1..*", description = "Directories that 'lab start' wrote.")
    private List<Path> directories;

    @Option(
            names = "--run",
            description = "Also mark the code of own-format, by running its jar under limits of time and memory."
                    + " They are no sandbox: the code can do whatever you can.")
    private boolean run;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "With --run, the time for each test case (default: 10).")
    private int timeLimit = 10;

    record Report(List<Object> folders, List<SharedSeed> sharedSeeds) {}

    record Unreadable(String folder, boolean passed, String error) {}

    /** One damaged directory doesn't keep an instructor from the marks of the others. */
    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        if (timeLimit < 1) {
            throw new UsageException("--time-limit must be at least 1 second.");
        }
        Console console = invocation.console();
        List<Object> results = new ArrayList<>();
        List<LabDirectory> opened = new ArrayList<>();
        boolean allPassed = true;
        for (Path directory : directories) {
            try {
                LabDirectory lab = LabDirectory.open(directory);
                opened.add(lab);
                Marking marking = Marking.of(lab, Working::of);
                MarkingView view = new MarkingView(marking, lab.lab().hasCode() ? markCode(lab) : null);
                allPassed &= view.passed();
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
        List<SharedSeed> sharedSeeds = SharedSeed.among(opened);
        sharedSeeds.forEach(shared -> console.notice(shared.warning()));
        if (invocation.json()) {
            console.json(new Report(results, sharedSeeds));
        }
        return allPassed ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private CodeMarking markCode(LabDirectory lab) throws IOException, InterruptedException {
        if (!run) {
            return CodeMarking.NOT_RUN;
        }
        // Not this process's class path, which has HADOOP_CONF_DIR on it.
        String classPath = Installation.classPath()
                + File.pathSeparator
                + Installation.directory("lib").resolve("*");
        return new CodeMarker(classPath, Duration.ofSeconds(timeLimit))
                .mark(lab.path(), OwnFormatTestCases.of(lab.seed()));
    }
}
