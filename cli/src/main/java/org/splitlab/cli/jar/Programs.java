package org.splitlab.cli.jar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.cli.Installation;
import org.splitlab.cli.Invocation;
import org.splitlab.messages.UsageException;
import org.splitlab.userjobs.Driver;
import org.splitlab.userjobs.Program;
import picocli.CommandLine.ExitCode;

/** Runs a user's program in this process. */
public final class Programs {
    private Programs() {}

    /** Unpacks the program, with the generic options of the command line. */
    public static Driver driver(Program program, Invocation invocation) throws IOException {
        return driver(program, invocation.configuration(), invocation);
    }

    /** The same, for a command that has added settings to those options. */
    public static Driver driver(Program program, Configuration conf, Invocation invocation) throws IOException {
        invocation.showUsersLog();
        return new Driver(program, conf, library());
    }

    /** The jars of splitlab's library, or none if splitlab.jar was copied alone. */
    public static List<Path> library() throws IOException {
        Path library = Installation.jar().toAbsolutePath().resolveSibling("library");
        return Files.isDirectory(library) ? jarsIn(library) : List.of();
    }

    /** Returns only if the program doesn't exit by itself. */
    static int run(Program program, Invocation invocation) throws IOException, InterruptedException {
        if (invocation.json()) {
            throw new UsageException("There is no --json here: standard output is the program's own.");
        }
        driver(program, invocation).run(new JobReport(invocation));
        return ExitCode.OK;
    }

    static List<Path> jarsIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }
}
