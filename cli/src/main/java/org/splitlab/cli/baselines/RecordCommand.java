package org.splitlab.cli.baselines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.baselines.Baseline;
import org.splitlab.baselines.BaselineFile;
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
import org.splitlab.mapcounts.sources.DatabaseTable;
import org.splitlab.mapcounts.sources.SourceSpec;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "record",
        customSynopsis = "splitlab baseline record [OPTIONS] FILE SOURCE",
        description = "Save a source's fingerprint, and each format's plan and job output, in FILE.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab baseline record books.json books/ --max-split-size 64m",
            "  splitlab baseline record racks.json --scenario scenarios/two-racks.yaml",
            "  splitlab baseline record shop.json --connect jdbc:h2:./shop --table orders"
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

    @Override
    @SuppressWarnings("try") // UtcAndRootLocale works by being open.
    public int run(Invocation invocation) throws IOException, InterruptedException {
        Path path = Path.of(sourceOptions
                .removeFirstPath()
                .orElseThrow(() -> new UsageException(
                        "Name the baseline's file, and then a source: baseline record FILE SOURCE.")));
        GeneratedFile file = new GeneratedFile(path, "The file", "baseline", '"' + Baseline.ABOUT + '"');
        file.check();

        sourceOptions.defaultDatabase(SavedSource.SAMPLE_URL);
        SourceSpec source = sourceOptions.describe();
        Configuration conf = invocation.configuration();
        ConfiguredJob job = ConfiguredJob.takeFrom(conf);
        settings.applyTo(conf);
        // A job's own InputFormat is never left out.
        List<Format> chosen = Stream.concat(job.format().stream(), formats.named(conf).stream())
                .toList();
        chosen.forEach(format -> job.requireMapsAskedFor(format, conf));
        Baseline baseline;
        try (UtcAndRootLocale unused = new UtcAndRootLocale();
                ProgressDisplay progress = invocation.progress("Recording")) {
            baseline = new Recorder(path, conf, progress, invocation.console()::notice)
                    .record(source, chosen, login(source, invocation.console()));
        }
        byte[] bytes = BaselineFile.toBytes(baseline);
        if (!overwrite && file.holdsSomething() && !Arrays.equals(bytes, Files.readAllBytes(path))) {
            throw new InputException("The baseline " + path + " exists, and this one differs. "
                    + "See how with 'splitlab baseline check', or replace it with --overwrite.");
        }
        file.write(bytes);
        report(invocation, path, baseline);
        return ExitCode.OK;
    }

    /** A password in the URL is used for this run, and not saved. */
    private static Login login(SourceSpec source, Console console) {
        if (source instanceof DatabaseTable table
                && !JdbcUrl.parse(table.input().url()).secrets().isEmpty()) {
            console.notice(
                    "The password in the URL is not saved. Give 'baseline check' --password-file, -P or --connect.");
            return new Login(table.input().url(), null, PasswordSource.NONE);
        }
        return Login.AS_RECORDED;
    }

    private static void report(Invocation invocation, Path path, Baseline baseline) throws IOException {
        List<Map<String, Object>> rows = new ArrayList<>();
        List<String> lines = new ArrayList<>(List.of("Recorded " + path));
        baseline.formats().forEach((format, result) -> {
            Map<String, Object> row = new LinkedHashMap<>(Map.of("format", format));
            String line = "  " + StringUtils.rightPad(format, 18);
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
