package org.splitlab.cli.baselines;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.Baseline;
import org.splitlab.baselines.BaselineFile;
import org.splitlab.baselines.Checker;
import org.splitlab.baselines.Finding;
import org.splitlab.baselines.Login;
import org.splitlab.cli.Action;
import org.splitlab.cli.GeneratedFile;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.cli.plans.ConfiguredJob;
import org.splitlab.cli.tables.PasswordOptions;
import org.splitlab.formats.local.FileNames;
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
        description =
                "Tell whether a baseline's input, job outputs and plans are still the same. A -D overrides the recorded setting.",
        sortOptions = false,
        abbreviateSynopsis = true,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:All is the same.",
            "5:The input changed.",
            "3:Otherwise, a job's output changed.",
            "4:Otherwise, a plan changed."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab baseline check books.json --junit report.xml",
            "  splitlab baseline check books.json -D mapreduce.job.maps=8"
        })
final class CheckCommand implements Action {
    private static final int LINES_SHOWN = 20;

    @Parameters(paramLabel = "FILE", description = "A file from 'splitlab baseline record'.")
    private Path file;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the result as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--connect", paramLabel = "URL", description = "In place of the recorded database.")
    private @Nullable String url;

    @Option(names = "--username", paramLabel = "NAME", description = "In place of the recorded user.")
    private @Nullable String username;

    @Mixin
    private PasswordOptions password;

    record Result(String baseline, boolean same, int exitCode, List<Difference> differences) {}

    record Difference(String kind, String format, List<String> details) {}

    @Override
    public int run(Invocation invocation) throws Exception {
        GeneratedFile xml = junit == null ? null : new GeneratedFile(junit, "--junit", "report", JUnitReport.SIGNATURE);
        if (xml != null) {
            xml.check();
        }
        List<Finding> findings;
        try {
            findings = check(invocation);
        } catch (IOException | RuntimeException e) {
            // An earlier report left in place would show this check as passed.
            if (xml != null) {
                xml.write(JUnitReport.ofError(file, Causes.describe(e)));
            }
            throw e;
        }
        if (xml != null) {
            xml.write(JUnitReport.of(file, findings));
        }
        List<Finding> changed = findings.stream().filter(Finding::differs).toList();
        if (invocation.json()) {
            invocation.console().json(json(changed));
        } else {
            print(findings, changed, invocation.console().out());
        }
        return exitCode(changed);
    }

    @SuppressWarnings("try") // UtcAndRootLocale works by being open.
    private List<Finding> check(Invocation invocation) throws IOException, InterruptedException {
        Configuration conf = invocation.configuration();
        Baseline baseline = BaselineFile.read(file, conf);
        Login login = new Login(url, username, password.source());
        if (!login.equals(Login.AS_RECORDED) && !baseline.source().namesTable()) {
            throw new UsageException(
                    "--connect, --username and the password options go only with the baseline of a table.");
        }
        // Site files play no part in a check.
        if (!Defaults.isGivenForThisRun(conf, FileInputFormat.PATHFILTER_CLASS)) {
            conf.unset(FileInputFormat.PATHFILTER_CLASS);
        }
        ConfiguredJob.takeFrom(conf).notices().forEach(invocation.console()::notice);
        try (UtcAndRootLocale unused = new UtcAndRootLocale();
                ProgressDisplay progress = invocation.progress("Checking")) {
            return new Checker(file, conf, progress, invocation.console()::notice).check(baseline, login);
        }
    }

    /** The most serious finding comes first. */
    private static int exitCode(List<Finding> changed) {
        if (changed.isEmpty()) {
            return ExitCode.OK;
        }
        return switch (changed.get(0).kind()) {
            case INPUT -> 5;
            case OUTPUT -> 3;
            case PLAN -> 4;
        };
    }

    private Result json(List<Finding> changed) {
        List<Difference> differences = changed.stream()
                .map(finding -> new Difference(jsonName(finding.kind()), finding.format(), finding.differences()))
                .toList();
        return new Result(file.toString(), changed.isEmpty(), exitCode(changed), differences);
    }

    private static String jsonName(Finding.Kind kind) {
        return kind == Finding.Kind.OUTPUT ? "answer" : kind.name().toLowerCase(Locale.ROOT);
    }

    private void print(List<Finding> findings, List<Finding> changed, PrintWriter out) {
        for (Finding finding : changed) {
            List<String> lines =
                    finding.differences().stream().map(FileNames::asColumn).toList();
            out.println("The " + finding.subject() + " changed: " + lines.get(0));
            lines.stream().skip(1).limit(LINES_SHOWN).forEach(line -> out.println("  " + line));
            if (lines.size() > LINES_SHOWN + 1) {
                out.println(
                        "  and " + Numbers.count(lines.size() - LINES_SHOWN - 1, "more line") + "; --json shows all");
            }
        }
        out.println(file + ": " + (changed.isEmpty() ? "all is the same, in " : "changes in " + changed.size() + " of ")
                + Numbers.count(findings.size(), "check") + ".");
    }
}
