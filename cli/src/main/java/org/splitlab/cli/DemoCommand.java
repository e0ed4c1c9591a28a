package org.splitlab.cli;

import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.testdata.Samples;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
        name = "demo",
        description = "Run the suite on the shipped samples, in a temporary directory.",
        footerHeading = "%nExamples:%n",
        footer = "  splitlab demo")
final class DemoCommand implements Action {
    /** Stands for the temporary directory. It is left out of the commands that the demo shows. */
    private static final String HERE = "{}/";

    private static final List<Step> STEPS = List.of(
            new Step(
                    "Four small files make one map, not four.",
                    "wordcount --tokens words --top 5 {}/english-words {}/counts"),
            new Step("The same four files under each InputFormat.", "compare {}/english-words"),
            new Step(
                    "Nine keys in ten lie close together, yet each map gets a quarter of the rows.",
                    "import --validate --target-dir {}/orders"));

    private record Step(String title, String commandLine) {}

    @Override
    public int run(Invocation invocation) throws IOException {
        try (ScratchDirectory scratch = ScratchDirectory.create()) {
            Path directory = scratch.path();
            Samples.copyEnglishWords(directory);
            Map<String, RawValue> results = new LinkedHashMap<>();
            for (Step step : STEPS) {
                int exitCode = invocation.json()
                        ? collect(step, directory, invocation, results)
                        : show(step, directory, invocation);
                if (exitCode != ExitCode.OK) {
                    return exitCode;
                }
            }
            if (invocation.json()) {
                invocation.console().json(results);
            } else {
                invocation
                        .console()
                        .out()
                        .println("The demo's directory is now removed. For files of your own, see 'splitlab --help'.");
            }
            return ExitCode.OK;
        }
    }

    private static int show(Step step, Path directory, Invocation invocation) {
        PrintWriter out = invocation.console().out();
        out.println("# " + step.title);
        out.println("$ splitlab " + step.commandLine.replace(HERE, ""));
        out.flush();
        int exitCode = Splitlab.run(invocation.console(), arguments(step, directory, invocation));
        out.println();
        return exitCode;
    }

    private static int collect(Step step, Path directory, Invocation invocation, Map<String, RawValue> results) {
        StringWriter json = new StringWriter();
        String[] arguments = arguments(step, directory, invocation);
        int exitCode = Splitlab.run(
                new Console(new PrintWriter(json), invocation.console().err(), false), arguments);
        results.put(arguments[0], new RawValue(json.toString().strip()));
        return exitCode;
    }

    /** The samples are on this machine's disk, so the demo runs in local mode even where a cluster is configured. */
    private static String[] arguments(Step step, Path directory, Invocation invocation) {
        List<String> arguments = new ArrayList<>();
        for (String word : step.commandLine.split(" ", -1)) {
            arguments.add(word.replace(HERE, directory + "/"));
        }
        Collections.addAll(arguments, "-D", "fs.defaultFS=file:///", "-D", "mapreduce.framework.name=local");
        if (invocation.json()) {
            arguments.add("--json");
        }
        if (invocation.verbose()) {
            arguments.add("--verbose");
        }
        return arguments.toArray(String[]::new);
    }
}
