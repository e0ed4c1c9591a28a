package org.splitlab.cli.jar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.userjobs.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

@Command(
        name = "jar",
        description = "Run your own MapReduce jar, as 'hadoop jar' does. What follows JAR is the program's own.",
        modelTransformer = JarCommand.StopAtJar.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab jar target/my-job.jar books counts",
            "  splitlab jar jobs.jar com.shop.Sales -D mapreduce.job.reduces=2 in out",
            "  splitlab jar --verbose target/my-job.jar books counts"
        })
public final class JarCommand implements Action {
    @Parameters(index = "0", paramLabel = "JAR", description = "The job's jar.")
    private Path jar;

    @Parameters(
            index = "1..*",
            paramLabel = "ARGUMENT",
            description = "The driver's class, if the jar has no Main-Class, and then the program's arguments.")
    private List<String> arguments = new ArrayList<>();

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        return Programs.run(new Program(jar, null, arguments), invocation);
    }

    static final class StopAtJar implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.parser().stopAtPositional(true);
            return command;
        }
    }
}
