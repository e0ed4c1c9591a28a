package org.splitlab.cli.jar;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.splitlab.cli.Action;
import org.splitlab.cli.Installation;
import org.splitlab.cli.Invocation;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
        name = "classpath",
        description = "Print the class path to compile a job against: Hadoop, and splitlab's library.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  javac -cp \"$(splitlab classpath)\" -d classes WordCount.java",
            "  jar cfe job.jar WordCount -C classes ."
        })
public final class ClasspathCommand implements Action {
    @Override
    public int run(Invocation invocation) throws IOException {
        List<String> jars = new ArrayList<>();
        for (String directory : List.of("lib", "library")) {
            Programs.jarsIn(Installation.directory(directory)).forEach(jar -> jars.add(jar.toString()));
        }
        if (invocation.json()) {
            invocation.console().json(Map.of("classpath", jars));
        } else {
            invocation.console().out().println(String.join(File.pathSeparator, jars));
        }
        return ExitCode.OK;
    }
}
