package org.splitlab.cli.baselines;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.Baseline;
import org.splitlab.baselines.BaselineFile;
import org.splitlab.baselines.Checker;
import org.splitlab.baselines.Finding;
import org.splitlab.cli.Action;
import org.splitlab.cli.GeneratedFile;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.dbimport.PasswordOptions;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.Commands;
import org.splitlab.mapcounts.ConfiguredJob;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description =
                "Tell whether a baseline's input, answers and plans are still the same. A -D overrides the recorded setting.",
        sortOptions = false,
        abbreviateSynopsis = true,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:All is the same.",
            "5:The input changed.",
            "3:Otherwise, an answer changed.",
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

    @Mixin(name = "login")
    Login login;

    @Spec
    private CommandSpec spec;

    /** What a check may need that the baseline of a table doesn't keep, or keeps for another machine. */
    static final class Login {
        @Option(names = "--connect", paramLabel = "URL", description = "In place of the recorded database.")
        @Nullable
        String url;

        @Option(names = "--username", paramLabel = "NAME", description = "In place of the recorded user.")
        @Nullable
        String username;

        @Mixin
        PasswordOptions password;
    }

    @Override
    public int run(Invocation invocation) throws Exception {
        GeneratedFile xml = junit == null ? null : new GeneratedFile(junit, "--junit", "report", JUnitReport.SIGNATURE);
        if (xml != null) {
            xml.check();
        }
        List<Finding> findings;
        try {
            findings = check(invocation);
        } catch (IOException | SQLException | RuntimeException e) {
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

    private List<Finding> check(Invocation invocation) throws IOException, InterruptedException, SQLException {
        Baseline baseline = BaselineFile.read(file);
        NavigableMap<String, String> overrides = TypedOptions.of(spec, "login");
        if (!overrides.isEmpty() && !baseline.source().namesTable()) {
            throw new UsageException(overrides.firstKey() + " goes only with the baseline of a table.");
        }
        Configuration conf = invocation.configuration();
        // Site files play no part in a check.
        if (!Defaults.isGivenForThisRun(conf, FileInputFormat.PATHFILTER_CLASS)) {
            conf.unset(FileInputFormat.PATHFILTER_CLASS);
        }
        ConfiguredJob.takeFrom(conf).notices().forEach(invocation.console()::notice);
        try (SampleTable sample = new SampleTable();
                ProgressDisplay progress = invocation.progress("Checking")) {
            return new Checker(file, conf, progress, invocation.console()::notice)
                    .check(baseline, sample.complete(baseline.source(), overrides));
        }
    }

    /** The gravest finding comes first. */
    private static int exitCode(List<Finding> changed) {
        if (changed.isEmpty()) {
            return Commands.DONE;
        }
        return switch (changed.get(0).kind()) {
            case INPUT -> 5;
            case ANSWER -> 3;
            case PLAN -> 4;
        };
    }

    private Map<String, Object> json(List<Finding> changed) {
        record Difference(String kind, String format, List<String> details) {}
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("baseline", file.toString());
        result.put("same", changed.isEmpty());
        result.put("exitCode", exitCode(changed));
        result.put(
                "differences",
                changed.stream()
                        .map(finding -> new Difference(
                                finding.kind().name().toLowerCase(Locale.ROOT),
                                finding.format(),
                                finding.differences()))
                        .toList());
        return result;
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
