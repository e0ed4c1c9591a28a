package org.splitlab.cli.jar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.splitlab.cli.Action;
import org.splitlab.cli.Installation;
import org.splitlab.cli.Invocation;
import org.splitlab.userjobs.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

@Command(
        name = "streaming",
        description = "Run scripts as a mapper and a reducer, as 'mapred streaming' does.",
        preprocessor = StreamingCommand.EndOfOurOptions.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab streaming -files map.py,reduce.py -input books -output counts \\",
            "      -mapper 'python3 map.py' -reducer 'python3 reduce.py'",
            "  splitlab streaming -info"
        })
public final class StreamingCommand implements Action {
    @Parameters(paramLabel = "ARGUMENT", arity = "1..*", description = "The arguments of Hadoop Streaming.")
    private List<String> arguments = new ArrayList<>();

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        Path jar = Installation.directory("tools").resolve("hadoop-streaming.jar");
        return Programs.run(new Program(jar, null, arguments), invocation);
    }

    /** Our options begin with two dashes, and Streaming's with one. */
    static final class EndOfOurOptions implements IParameterPreprocessor {
        @Override
        public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            int next = words.size() - 1;
            while (next >= 0 && words.get(next).matches("--\\w+|-h")) {
                next--;
            }
            if (next >= 0 && !words.get(next).equals("--")) {
                words.add(next + 1, "--");
            }
            return false;
        }
    }
}
