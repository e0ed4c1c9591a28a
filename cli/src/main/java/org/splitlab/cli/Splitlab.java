package org.splitlab.cli;

import java.util.List;
import org.splitlab.cli.baselines.BaselineCommand;
import org.splitlab.cli.cluster.ClusterCommand;
import org.splitlab.cli.cluster.FsCommand;
import org.splitlab.cli.cluster.LogsCommand;
import org.splitlab.cli.jar.ClasspathCommand;
import org.splitlab.cli.jar.JarCommand;
import org.splitlab.cli.jar.StreamingCommand;
import org.splitlab.cli.labs.LabCommand;
import org.splitlab.cli.plans.CompareCommand;
import org.splitlab.cli.plans.ExplainCommand;
import org.splitlab.cli.plans.TuneCommand;
import org.splitlab.cli.samples.NewCommand;
import org.splitlab.cli.smallfiles.SmallFilesCommand;
import org.splitlab.cli.tables.ImportAllTablesCommand;
import org.splitlab.cli.tables.ImportCommand;
import org.splitlab.cli.tables.ListTablesCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The entry point, for the launcher and for {@code hadoop jar} alike. */
@Command(
        name = "splitlab",
        synopsisSubcommandLabel = "COMMAND",
        description = "Hadoop MapReduce jobs that answer \"how many maps will I get, and why?\"",
        footerHeading = "%nExamples:%n",
        footer = {"  splitlab demo", "  splitlab wordcount books/ counts/", "  splitlab wordcount --help"})
public final class Splitlab {
    /** In the order of {@code --help}. */
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            NewCommand.class,
            JarCommand.class,
            StreamingCommand.class,
            ClasspathCommand.class,
            WordCountCommand.class,
            LocateCommand.class,
            ImportCommand.class,
            ImportAllTablesCommand.class,
            ListTablesCommand.class,
            GenerateCommand.class,
            CompareCommand.class,
            ExplainCommand.class,
            TuneCommand.class,
            SmallFilesCommand.class,
            BaselineCommand.class,
            LabCommand.class,
            ClusterCommand.class,
            FsCommand.class,
            LogsCommand.class,
            CompletionCommand.class);

    @Mixin
    private Invocation invocation = new Invocation();

    @Option(
            names = {"-V", "--version"},
            description = "Show the versions of splitlab, Hadoop and Java.")
    private boolean version;

    public static void main(String[] args) {
        HadoopPreloader.begin();
        System.exit(run(Console.system(), args));
    }

    /** Runs one command line and returns its exit code. */
    public static int run(Console console, String... args) {
        Splitlab splitlab = new Splitlab();
        splitlab.invocation.attach(console, List.of(args));
        CommandLine parser =
                splitlab.commandLine(commandsFor(args)).setOut(console.out()).setErr(console.err());
        try {
            return splitlab.execute(Commands.parse(parser, args));
        } catch (ParameterException error) {
            return Failures.reportUsage(error, console);
        }
    }

    static CommandLine withAllCommands() {
        return new Splitlab().commandLine(COMMANDS);
    }

    private CommandLine commandLine(List<Class<?>> commands) {
        CommandLine root = new CommandLine(this);
        // Given a class, picocli would skip its model transformer.
        commands.forEach(command -> root.addSubcommand(new CommandLine(command)));
        return Commands.configure(root);
    }

    /** Picocli takes some 20 ms to read a command, so a line that begins with one loads no other. */
    private static List<Class<?>> commandsFor(String[] args) {
        for (Class<?> command : COMMANDS) {
            Command names = command.getAnnotation(Command.class);
            if (args.length > 0
                    && (names.name().equals(args[0]) || List.of(names.aliases()).contains(args[0]))) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    private int execute(ParseResult parsed) {
        if (CommandLine.printHelpIfRequested(parsed)) {
            return ExitCode.OK;
        }
        List<CommandLine> chain = parsed.asCommandLineList();
        CommandLine last = chain.get(chain.size() - 1);
        Object command = version ? new Versions() : last.getCommand();
        if (!(command instanceof Action action)) {
            last.usage(last.getErr());
            return ExitCode.USAGE;
        }
        invocation.useFlagsOf(last.getParseResult());
        try {
            HadoopPreloader.await();
            invocation.startLogging();
            return action.run(invocation);
        } catch (Exception | Error failure) {
            return Failures.report(failure, invocation);
        } finally {
            invocation.console().flush();
        }
    }
}
