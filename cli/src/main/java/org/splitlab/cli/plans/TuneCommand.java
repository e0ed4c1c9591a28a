package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.jobs.Commands;
import org.splitlab.mapcounts.ConfiguredJob;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.sources.SourceOptions;
import org.splitlab.mapcounts.tuning.Tuner;
import org.splitlab.mapcounts.tuning.Tuning;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "tune",
        description = "Find each format's settings for a wanted number of maps.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab tune logs/ --maps 40",
            "  splitlab tune --files 12x1g --maps 24 --format text,combine",
            "  splitlab tune --connect jdbc:h2:./shop --table orders --maps 4"
        })
public final class TuneCommand implements Action {
    @Option(names = "--maps", paramLabel = "N", required = true, description = "The number of maps wanted.")
    private int maps;

    @Mixin
    private FormatChoice formats;

    @Mixin
    private Output output;

    @Mixin
    private SourceOptions sourceOptions;

    @Spec
    private CommandSpec spec;

    @Override
    public int run(Invocation invocation) throws IOException {
        output.check(invocation);
        if (spec.commandLine().getParseResult().hasMatchedOption("-m")) {
            throw new UsageException("tune finds the number of maps to ask for. Drop -m, and give only --maps.");
        }
        Configuration conf = invocation.configuration();
        ConfiguredJob.takeFrom(conf).notices().forEach(invocation.console()::notice);
        try (Source source = sourceOptions.open(conf)) {
            source.notices().forEach(invocation.console()::notice);
            List<Tuning> tunings = new ArrayList<>();
            for (Format format : source.choose(formats.named())) {
                tunings.add(Tuner.tune(source, format, conf, maps));
            }
            output.print(invocation, () -> report(source, tunings), () -> json(source, tunings));
            if (tunings.stream().allMatch(tuning -> tuning.error() != null)) {
                throw new PlanningException("No format could plan this input.");
            }
            return Commands.DONE;
        }
    }

    private Report report(Source source, List<Tuning> tunings) {
        Table table = new Table(Table.text("Format"), Table.number("Maps"), Table.text("Settings"));
        List<String> remarks = new ArrayList<>();
        for (Tuning tuning : tunings) {
            String format = tuning.format().label();
            if (tuning.error() != null) {
                table.add(List.of(format, "fails"));
                remarks.add(format + ": " + tuning.error());
                continue;
            }
            String flags = tuning.settings().isEmpty() ? "(as it is)" : tuning.asFlags();
            table.add(
                    List.of(format + (tuning.flags().isEmpty() ? "" : " (!)"), Numbers.grouped(tuning.maps()), flags));
            if (!tuning.reason().isEmpty()) {
                remarks.add(format + " can't make " + Numbers.grouped(maps) + ". " + tuning.reason());
            }
            tuning.flags().forEach(flag -> remarks.add(format + ": " + flag));
        }
        return new Report()
                .lines(List.of("Nearest to " + Numbers.count(maps, "map") + " for " + source.description()))
                .table(table)
                .bullets(remarks);
    }

    private Map<String, Object> json(Source source, List<Tuning> tunings) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source", source.description());
        json.put("wantedMaps", maps);
        json.put("formats", tunings.stream().map(TuneCommand::json).toList());
        return json;
    }

    private static Map<String, Object> json(Tuning tuning) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", tuning.format().label());
        if (tuning.error() != null) {
            json.put("error", tuning.error());
            return json;
        }
        json.put("maps", tuning.maps());
        json.put("settings", tuning.settings());
        json.put("flags", tuning.flags());
        if (!tuning.reason().isEmpty()) {
            json.put("reason", tuning.reason());
        }
        return json;
    }
}
