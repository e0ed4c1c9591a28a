package org.splitlab.cli.baselines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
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
import org.splitlab.baselines.Recorder;
import org.splitlab.baselines.SavedSource;
import org.splitlab.cli.Action;
import org.splitlab.cli.GeneratedFile;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.cli.plans.FormatChoice;
import org.splitlab.cli.plans.SettingFlags;
import org.splitlab.formats.InputException;
import org.splitlab.jobs.Commands;
import org.splitlab.mapcounts.ConfiguredJob;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.sources.SourceOptions;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "record",
        customSynopsis = "splitlab baseline record [OPTIONS] FILE SOURCE",
        description = "Save a source's fingerprint, and each format's plan and answer, in FILE.",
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

    @Mixin(name = "source")
    SourceOptions source;

    @Spec
    private CommandSpec spec;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException, SQLException {
        List<String> words = spec.positionalParameters().get(0).originalStringValues();
        if (words.isEmpty()) {
            throw new UsageException("Name the baseline's file, and then a source: baseline record FILE SOURCE.");
        }
        Path path = Path.of(words.get(0));
        GeneratedFile file = new GeneratedFile(path, "The file", "baseline", '"' + Baseline.ABOUT + '"');
        file.check();

        SavedSource typed = new SavedSource(TypedOptions.of(spec, "source"), words.subList(1, words.size()));
        Configuration conf = invocation.configuration();
        ConfiguredJob job = ConfiguredJob.takeFrom(conf);
        settings.applyTo(conf);
        List<Format> chosen = choose(job);
        chosen.forEach(format -> job.requireMapsAskedFor(format, conf));
        Baseline baseline;
        try (SampleTable sample = new SampleTable();
                ProgressDisplay progress = invocation.progress("Recording")) {
            baseline = new Recorder(path, conf, progress, invocation.console()::notice)
                    .record(typed, chosen, sample.complete(typed, Map.of()));
        }
        byte[] bytes = BaselineFile.toBytes(baseline);
        if (!overwrite && file.holdsSomething() && !Arrays.equals(bytes, Files.readAllBytes(path))) {
            throw new InputException("The baseline " + path + " exists, and this one differs. "
                    + "See how with 'splitlab baseline check', or replace it with --overwrite.");
        }
        file.write(bytes);
        report(invocation, path, baseline);
        return Commands.DONE;
    }

    /** A job's own InputFormat is never left out. */
    private List<Format> choose(ConfiguredJob job) {
        return Stream.concat(job.format().stream(), formats.named().stream()).toList();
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
            if (result.answer() != null) {
                row.put("answer", result.answer().digest());
                line = StringUtils.rightPad(line, 34) + " answer "
                        + result.answer().digest();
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
