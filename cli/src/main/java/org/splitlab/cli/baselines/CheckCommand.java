package org.splitlab.cli.baselines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.AnyBaseline;
import org.splitlab.baselines.Baseline;
import org.splitlab.baselines.BaselineFile;
import org.splitlab.baselines.Checker;
import org.splitlab.baselines.DriverBaseline;
import org.splitlab.baselines.DriverChecker;
import org.splitlab.baselines.DriverChecker.Overrides;
import org.splitlab.baselines.Login;
import org.splitlab.cli.Action;
import org.splitlab.cli.Console;
import org.splitlab.cli.GeneratedFile;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.cli.plans.ConfiguredJob;
import org.splitlab.cli.tables.PasswordOptions;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.Causes;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Tell whether baselines' inputs, job outputs and plans are still the same. A -D overrides the recorded setting.",
            "A check runs the jars that its baseline names."
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:All is the same.",
            "1:A baseline couldn't be checked.",
            "5:Otherwise, an input changed.",
            "3:Otherwise, a job's output changed.",
            "4:Otherwise, a plan or a counter changed."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab baseline check baselines/ --junit report.xml",
            "  splitlab baseline check books.json -D mapreduce.job.maps=8",
            "  splitlab baseline check sales.json --jar target/sales-2.0.jar",
            "  splitlab baseline check baselines/ --hadoop-classpath '/opt/hadoop/jars/*'"
        })
final class CheckCommand implements Action {
    @Parameters(
            paramLabel = "FILE_OR_DIR",
            arity = "1..*",
            description = "A file from 'splitlab baseline record', or a directory to search for *.json.")
    private List<Path> named = new ArrayList<>();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the result as JUnit XML.")
    private @Nullable Path junit;

    @Mixin
    private OtherHadoop otherHadoop;

    @Option(names = "--jar", paramLabel = "JAR", description = "In place of the recorded jar.")
    private @Nullable Path jar;

    @Option(names = "--main", paramLabel = "CLASS", description = "In place of the recorded driver's class.")
    private @Nullable String mainClass;

    @Mixin
    private TimeoutOption timeout;

    @Option(names = "--connect", paramLabel = "URL", description = "In place of the recorded database.")
    private @Nullable String url;

    @Option(names = "--username", paramLabel = "NAME", description = "In place of the recorded user.")
    private @Nullable String username;

    @Mixin
    private PasswordOptions password;

    record Many(boolean same, int exitCode, List<Map<String, Object>> baselines) {}

    @Override
    public int run(Invocation invocation) throws Exception {
        refusePasswordAmongFiles(invocation.arguments());
        if (otherHadoop.isWanted()) {
            return otherHadoop.run(invocation);
        }
        GeneratedFile xml = junit == null ? null : new GeneratedFile(junit, "--junit", "report", JUnitReport.SIGNATURE);
        if (xml != null) {
            xml.check();
        }
        Console console = invocation.console();
        boolean many = named.size() > 1 || Files.isDirectory(named.get(0));
        List<Outcome> outcomes = new ArrayList<>();
        try {
            List<Path> files = BaselineSearch.find(named, console::notice);
            refuseUnusedOptions(files, invocation.configuration());
            for (Path file : files) {
                outcomes.add(many ? checkOneOfMany(file, invocation) : check(file, invocation, console::notice));
            }
        } catch (IOException | RuntimeException e) {
            // An earlier report left in place would show this check as passed.
            if (xml != null) {
                xml.write(JUnitReport.of(List.of(new Outcome(named.get(0), List.of(), Causes.describe(e))), many));
            }
            throw e;
        }
        if (xml != null) {
            xml.write(JUnitReport.of(outcomes, many));
        }
        int exitCode = Outcome.worstExitCode(outcomes);
        if (invocation.json()) {
            List<Map<String, Object>> each =
                    outcomes.stream().map(Outcome::json).toList();
            console.json(many ? new Many(exitCode == ExitCode.OK, exitCode, each) : each.get(0));
        } else if (many) {
            console.out().println(summary(outcomes));
        } else {
            outcomes.get(0).print(console.out());
        }
        return exitCode;
    }

    /** -P takes no value, so a password after it would be taken for a baseline, and be shown as a missing one. */
    private void refusePasswordAmongFiles(List<String> arguments) {
        int next = arguments.indexOf("-P") + 1;
        if (next > 0
                && next < arguments.size()
                && named.stream().anyMatch(file -> file.equals(Path.of(arguments.get(next))) && !Files.exists(file))) {
            throw new UsageException(
                    "Argument " + (next + 1) + " is unexpected. -P takes no value: it asks for the password.");
        }
    }

    /** Shows the outcome at once, and lets no failure stop the other checks. */
    private Outcome checkOneOfMany(Path file, Invocation invocation) throws InterruptedException {
        Console console = invocation.console();
        Outcome outcome;
        try {
            outcome = check(file, invocation, notice -> console.notice(file + ": " + notice));
        } catch (IOException | RuntimeException | LinkageError e) {
            if (ShutdownHookManager.get().isShutdownInProgress()) {
                throw new InterruptedException();
            }
            String cause = Causes.describe(e);
            console.error(cause.startsWith(file.toString()) ? cause : file + ": " + cause);
            outcome = new Outcome(file, List.of(), console.reword(cause));
        }
        if (!invocation.json()) {
            outcome.print(console.out());
        }
        return outcome;
    }

    @SuppressWarnings("try") // The unused resources work by being open.
    private Outcome check(Path file, Invocation invocation, Consumer<String> notices)
            throws IOException, InterruptedException {
        Configuration conf = invocation.configuration();
        AnyBaseline baseline = BaselineFile.read(file, conf);
        try (UtcAndRootLocale unused = new UtcAndRootLocale();
                StdoutToStderr alsoUnused = new StdoutToStderr();
                ProgressDisplay progress = invocation.progress("Checking")) {
            if (baseline instanceof DriverBaseline driver) {
                DriverChecker checker =
                        new DriverChecker(file, conf, DriverMain.starter(invocation, progress), notices);
                Overrides overrides =
                        new Overrides(jar, mainClass, timeout.given().orElse(null));
                return new Outcome(file, checker.check(driver, overrides), null);
            }
            // Site files play no part in the check of a source.
            if (!Defaults.isGivenForThisRun(conf, FileInputFormat.PATHFILTER_CLASS)) {
                conf.unset(FileInputFormat.PATHFILTER_CLASS);
            }
            Baseline source = (Baseline) baseline;
            if (!source.namesOwnCode()) {
                ConfiguredJob.takeFrom(conf).notices().forEach(notices);
            }
            return new Outcome(file, new Checker(file, conf, progress, notices).check(source, login()), null);
        }
    }

    private Login login() {
        return new Login(url, username, password.source());
    }

    /** An option for one kind of baseline goes to those of that kind, and there must be one. */
    private void refuseUnusedOptions(List<Path> files, Configuration conf) {
        if (!login().equals(Login.AS_RECORDED)
                && noneIs(
                        files,
                        conf,
                        any -> any instanceof Baseline baseline
                                && baseline.source().namesTable())) {
            throw new UsageException(
                    "--connect, --username and the password options go only with the baseline of a table.");
        }
        if ((timeout.given().isPresent() || jar != null || mainClass != null)
                && noneIs(files, conf, DriverBaseline.class::isInstance)) {
            throw new UsageException("--jar, --main and --timeout go only with the baseline of a driver.");
        }
    }

    private static boolean noneIs(List<Path> files, Configuration conf, Predicate<AnyBaseline> kind) {
        return files.stream().noneMatch(file -> {
            try {
                return kind.test(BaselineFile.read(file, conf));
            } catch (IOException itsCheckWillSayWhy) {
                return true;
            }
        });
    }

    private static String summary(List<Outcome> outcomes) {
        long errors =
                outcomes.stream().filter(outcome -> outcome.error() != null).count();
        long changed = outcomes.stream()
                .filter(outcome -> !outcome.changed().isEmpty())
                .count();
        return Numbers.count(outcomes.size(), "baseline") + ": " + (outcomes.size() - changed - errors) + " the same, "
                + changed + " changed" + (errors == 0 ? "." : ", " + errors + " not checked.");
    }
}
