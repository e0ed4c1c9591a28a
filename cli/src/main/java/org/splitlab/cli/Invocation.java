package org.splitlab.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.formats.settings.Defaults;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The options that every command takes, before or after its name, and the console and configuration that follow from them. */
public final class Invocation {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print the result as one JSON object.")
    private boolean json;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show Hadoop's log, and stack traces.")
    private boolean verbose;

    @Mixin
    private HadoopOptions hadoop = new HadoopOptions();

    private final long started = System.nanoTime();
    private Console console = Console.system();
    private List<String> arguments = List.of();

    public Console console() {
        return console;
    }

    /** The whole command line, as it was typed. */
    public List<String> arguments() {
        return arguments;
    }

    public boolean json() {
        return json;
    }

    public boolean verbose() {
        return verbose;
    }

    /** The time since the command began. */
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    /** A fresh configuration: Hadoop's defaults, the site files, then the generic options. */
    public Configuration configuration() throws IOException {
        HadoopConfDir.requireUsable();
        return uncheckedConfiguration();
    }

    /** The same, for a command that may be about to write the site files. */
    public Configuration uncheckedConfiguration() throws IOException {
        Configuration conf = new JobConf();
        hadoop.applyTo(conf);
        return conf;
    }

    /** A bar that shows itself only on a terminal, and only once the job has proved long. */
    public ProgressDisplay progress(String task) {
        return new ProgressDisplay(task, console, console.interactive() && !verbose);
    }

    /** For a command that runs a user's program: shows its log even without {@code --verbose}. */
    public void showUsersLog() {
        if (!verbose) {
            HadoopLog.showUsers(console.err());
        }
    }

    void attach(Console console, List<String> arguments) {
        this.arguments = arguments;
        this.console = console;
    }

    /** From here on, errors and notices name this command's flags. */
    void useFlagsOf(ParseResult command) {
        FlagsForSettings flags = new FlagsForSettings(command, this::isConfigured);
        console = new Console(console.out(), console.err(), console.interactive(), flags::rewrite);
    }

    private boolean isConfigured(String key) {
        try {
            return Defaults.isGiven(configuration(), key);
        } catch (IOException | RuntimeException e) {
            // The message that is being reworded must still be shown.
            return true;
        }
    }

    void startLogging() {
        if (verbose) {
            HadoopLog.show(console.err());
        } else {
            HadoopLog.hide();
        }
    }
}
