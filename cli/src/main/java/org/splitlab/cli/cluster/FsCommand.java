package org.splitlab.cli.cluster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.jobs.StoreFailures;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** {@code splitlab fs}, for people who have no {@code hadoop fs}. */
@Command(
        name = "fs",
        description = "Run Hadoop's file system shell, as 'hadoop fs' does.",
        preprocessor = FsCommand.EndOfOurOptions.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab fs -put books books",
            "  splitlab fs -D dfs.blocksize=1m -put big.txt",
            "  splitlab fs -ls -R -h",
            "  splitlab fs -cat 'counts/part-*'",
            "  splitlab fs -help"
        })
public final class FsCommand implements Action {
    @Parameters(paramLabel = "ARGUMENT", arity = "1..*", description = "A command of the shell, and its arguments.")
    private List<String> arguments = new ArrayList<>();

    @Override
    public int run(Invocation invocation) throws Exception {
        if (invocation.json()) {
            throw new UsageException("fs has no --json: it prints what Hadoop's shell prints.");
        }
        Configuration conf = invocation.configuration();
        if (FileSystem.getDefaultUri(conf).getScheme().equals("file")
                && arguments.stream().noneMatch(word -> word.contains(":/") || word.equals("-help"))) {
            invocation.console().notice("HADOOP_CONF_DIR names no cluster, so these are this machine's own files.");
        }
        StoreFailures.probe(arguments, conf);
        FsShell shell = new FsShell(conf);
        try {
            int result = shell.run(arguments.toArray(String[]::new));
            if (result > 0) {
                failIfNotLetIn(conf);
            }
            return result < 0 ? ExitCode.USAGE : result;
        } finally {
            shell.close();
        }
    }

    /** The shell has printed only Hadoop's words. Meeting the fault again gets the user the cause and the remedy. */
    private static void failIfNotLetIn(Configuration conf) throws IOException {
        if (FileSystem.getDefaultUri(conf).getScheme().equals("hdfs")) {
            FileSystem.get(conf).exists(new Path("/"));
        }
    }

    /** From the shell's command on, every argument is the shell's: the {@code -h} of {@code -ls -h} asks for no help. */
    static final class EndOfOurOptions implements IParameterPreprocessor {
        @Override
        public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            for (int i = words.size() - 1; i >= 0 && !words.get(i).equals("--"); i--) {
                if (words.get(i).matches("-[a-z]\\w+") && !command.optionsMap().containsKey(words.get(i))) {
                    words.add(i + 1, "--");
                    break;
                }
            }
            return false;
        }
    }
}
