package org.splitlab.cli.jar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.userjobs.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;

@Command(
        name = "jar",
        description = "Run your own MapReduce jar, as 'hadoop jar' does. What follows JAR is the program's own.",
        preprocessor = JarCommand.EndOfOurOptions.class,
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

    /** From JAR on, every word is the program's, whatever it looks like. */
    static final class EndOfOurOptions implements IParameterPreprocessor {
        @Override
        public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            int next = words.size() - 1;
            while (next >= 0 && words.get(next).matches("-(?!-$).+")) {
                OptionSpec option = command.optionsMap().get(words.get(next));
                next -= option == null ? 1 : 1 + option.arity().min();
            }
            if (next >= 0 && !words.get(next).equals("--")) {
                words.add(next + 1, "--");
            }
            return false;
        }
    }
}
