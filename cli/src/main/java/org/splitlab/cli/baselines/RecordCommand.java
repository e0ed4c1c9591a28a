package org.splitlab.cli.baselines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.baselines.AnyBaseline;
import org.splitlab.baselines.Baseline;
import org.splitlab.baselines.BaselineFile;
import org.splitlab.baselines.DriverBaseline;
import org.splitlab.baselines.InputOfFormat;
import org.splitlab.baselines.Login;
import org.splitlab.baselines.Recorder;
import org.splitlab.baselines.SavedSource;
import org.splitlab.cli.Action;
import org.splitlab.cli.Console;
import org.splitlab.cli.GeneratedFile;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.cli.plans.ConfiguredJob;
import org.splitlab.cli.plans.FormatChoice;
import org.splitlab.cli.plans.SettingFlags;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.dbimport.PasswordSource;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.mapcounts.sources.DatabaseTable;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.SavedJob;
import org.splitlab.mapcounts.sources.SourceSpec;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.splitlab.userjobs.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "record",
        customSynopsis = "splitlab baseline record [OPTIONS] FILE SOURCE",
        description = "Save in FILE a source's fingerprint and each format's plan and job output, or a driver's jobs.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab baseline record books.json books/ --max-split-size 64m",
            "  splitlab baseline record racks.json --scenario scenarios/two-racks.yaml",
            "  splitlab baseline record shop.json --connect jdbc:h2:./shop --table orders",
            "  splitlab baseline record sales.json --jar target/sales.jar -- sales/ {output}"
        })
final class RecordCommand implements Action {
    @Mixin
    private FormatChoice formats;

    @Option(names = "--overwrite", description = "Replace an earlier baseline that differs.")
    private boolean overwrite;

    @Mixin
    private SettingFlags settings;

    @Mixin
    private SourceOptions sourceOptions;

    @Mixin
    private DriverRecording driver;

    @Mixin
    private OtherHadoop otherHadoop;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        if (otherHadoop.isWanted()) {
            return otherHadoop.run(invocation);
        }
        Path path = Path.of(sourceOptions
                .removeFirstPath()
                .orElseThrow(() -> new UsageException(
                        "Name the baseline's file, and then a source: baseline record FILE SOURCE.")));
        GeneratedFile file = new GeneratedFile(path, "The file", "baseline", '"' + Baseline.ABOUT + '"');
        file.check();
        Optional<Program> program = sourceOptions.program();
        if (program.isPresent()) {
            DriverBaseline baseline = recordDriver(path, program.get(), invocation);
            write(file, baseline);
            DriverRecording.report(invocation, path, baseline);
        } else {
            Baseline baseline = recordSource(path, invocation);
            write(file, baseline);
            report(invocation, path, baseline);
        }
        return ExitCode.OK;
    }

    private DriverBaseline recordDriver(Path path, Program program, Invocation invocation)
            throws IOException, InterruptedException {
        Configuration conf = invocation.configuration();
        if (sourceOptions.besideJob().isPresent() || !formats.named(conf).isEmpty()) {
            throw new UsageException("A driver chooses its own input and InputFormat, so give no other source and "
                    + "no --format. Its arguments go after --.");
        }
        settings.applyTo(conf);
        return driver.record(path, program, conf, invocation);
    }

    @SuppressWarnings("try") // The unused resources work by being open.
    private Baseline recordSource(Path path, Invocation invocation) throws IOException, InterruptedException {
        driver.refuseIfGiven();
        sourceOptions.defaultDatabase(SavedSource.SAMPLE_URL);
        Configuration conf = invocation.configuration();
        List<Format> chosen = formats.named(conf);
        if (sourceOptions.namesJob() || chosen.stream().anyMatch(ClassFormat.class::isInstance)) {
            settings.applyTo(conf);
        } else {
            ConfiguredJob job = ConfiguredJob.takeFrom(conf);
            settings.applyTo(conf);
            // A job's own InputFormat is never left out.
            chosen = Stream.concat(job.format().stream(), chosen.stream()).toList();
            chosen.forEach(format -> job.requireMapsAskedFor(format, conf));
        }
        SourceSpec source = source(chosen, conf);
        try (UtcAndRootLocale unused = new UtcAndRootLocale();
                StdoutToStderr alsoUnused = new StdoutToStderr();
                ProgressDisplay progress = invocation.progress("Recording")) {
            return new Recorder(path, conf, progress, invocation.console()::notice)
                    .record(source, chosen, login(source, invocation.console()));
        }
    }

    /** A class may need no source, or may have its paths from a setting. */
    private SourceSpec source(List<Format> chosen, Configuration conf) {
        if (sourceOptions.isEmpty() && !chosen.isEmpty() && chosen.get(0) instanceof ClassFormat own) {
            if (!JobInput.paths(conf).isEmpty()) {
                return new RealPaths(JobInput.paths(conf));
            }
            if (!own.readsFiles()) {
                return new InputOfFormat(own.label());
            }
        }
        return sourceOptions.describe();
    }

    private void write(GeneratedFile file, AnyBaseline baseline) throws IOException {
        Path path = file.path();
        byte[] bytes = BaselineFile.toBytes(baseline);
        if (!overwrite && file.holdsSomething() && !Arrays.equals(bytes, Files.readAllBytes(path))) {
            throw new InputException("The baseline " + path + " exists, and this one differs. "
                    + "See how with 'splitlab baseline check', or replace it with --overwrite.");
        }
        file.write(bytes);
    }

    /** A password in the URL or in an options file is used for this run, and not saved. */
    private static Login login(SourceSpec source, Console console) {
        if (source instanceof SavedJob job && job.input() != null) {
            return login(job.input(), console);
        }
        if (source instanceof DatabaseTable table
                && !JdbcUrl.parse(table.input().url()).secrets().isEmpty()) {
            console.notice(
                    "The password in the URL is not saved. Give 'baseline check' --password-file, -P or --connect.");
            return new Login(table.input().url(), null, PasswordSource.NONE);
        }
        if (source instanceof DatabaseTable table && table.input().password().given() != null) {
            console.notice(
                    "The options file's password is not saved. Give 'baseline check' --password-file, -P or --options-file.");
            return new Login(null, null, table.input().password());
        }
        return Login.AS_RECORDED;
    }

    private static void report(Invocation invocation, Path path, Baseline baseline) throws IOException {
        List<Map<String, Object>> rows = new ArrayList<>();
        List<String> lines = new ArrayList<>(List.of("Recorded " + path));
        baseline.formats().forEach((format, result) -> {
            Map<String, Object> row = new LinkedHashMap<>(Map.of("format", format));
            String line = "  " + StringUtils.rightPad(format + " ", 18);
            if (result.plan() == null) {
                line += "fails";
            } else {
                row.put("maps", result.plan().maps());
                line += Numbers.count(result.plan().maps(), "map");
            }
            if (result.output() != null) {
                row.put("answer", result.output().digest());
                line = StringUtils.rightPad(line, 34) + " output "
                        + result.output().digest();
            }
            rows.add(row);
            lines.add(line);
        });
        if (invocation.json()) {
            invocation.console().json(new TreeMap<>(Map.of("baseline", path.toString(), "formats", rows)));
        } else {
            lines.forEach(invocation.console().out()::println);
        }
    }
}
