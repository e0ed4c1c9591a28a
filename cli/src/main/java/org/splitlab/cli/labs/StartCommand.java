package org.splitlab.cli.labs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;
import org.splitlab.cli.Action;
import org.splitlab.cli.Console;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.samples.LabProject;
import org.splitlab.labs.LabDirectory;
import org.splitlab.labs.course.Lab;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "start",
        description = "Write a lab's handout, its data, an answers file to fill in, and any starter project.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab lab start blocks lab1",
            "  splitlab lab start 5 lab5 --seed s1234567",
            "  splitlab lab start own-format lab7"
        })
final class StartCommand implements Action {
    @Parameters(
            index = "0",
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "One of ${COMPLETION-CANDIDATES}; or its number.")
    private String name;

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty directory.")
    private Path directory;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "A number or a name. Each seed gives different numbers (default: 1).")
    private String seed = "1";

    record Started(String lab, String seed, String folder, String handout, String answers) {}

    @Override
    public int run(Invocation invocation) throws IOException {
        Lab lab = Lab.named(name)
                .orElseThrow(() -> new UsageException(
                        "There is no lab '" + name + "'. Choose from " + String.join(", ", new Names()) + "."));
        LabDirectory started = LabDirectory.start(lab, seed, directory);
        if (lab.hasCode()) {
            LabProject.addTo(directory);
        }
        String handout = started.handout().toString();
        String answers = started.answers().toString();
        Console console = invocation.console();
        if (invocation.json()) {
            console.json(new Started(lab.label(), seed, directory.toString(), handout, answers));
        } else {
            String next = lab.hasCode()
                    ? "finish the TODOs, mvn package, and splitlab lab check --run ."
                    : "splitlab lab check .";
            console.out().printf("""
                    Lab %s: %s (seed %s)

                    Read     %s
                    Fill in  %s
                    Then, in that directory: %s
                    """, lab.number(), lab.title(), seed, handout, answers, next);
        }
        return ExitCode.OK;
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Lab.values()).map(Lab::label).iterator();
        }
    }
}
