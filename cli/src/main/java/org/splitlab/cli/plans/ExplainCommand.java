package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.formats.Formats;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "explain",
        description = "Show one format's plan, split by split, and the rule behind it.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab explain logs/ --format text",
            "  splitlab explain --files 3x250m --format combine --max-split-size 100m",
            "  splitlab explain --scenario two-racks.yaml --format combine --html plan.html",
            "  splitlab explain --connect jdbc:h2:./shop --table orders --format db-minmax"
        })
public final class ExplainCommand implements Action {
    @Option(
            names = "--format",
            paramLabel = "NAME",
            completionCandidates = FormatNames.class,
            description =
                    "One of ${COMPLETION-CANDIDATES} (default: the InputFormat that -D or -conf names, or else what wordcount or import uses).")
    private @Nullable String format;

    @Option(names = "--all", description = "List every file, split and chunk of a long plan.")
    private boolean all;

    @Mixin
    private Output output;

    @Mixin
    private PageOption html;

    @Mixin
    private SettingFlags settings;

    @Mixin
    private SourceOptions sourceOptions;

    @Override
    public int run(Invocation invocation) throws IOException {
        output.check(invocation);
        html.check();
        Configuration conf = invocation.configuration();
        ConfiguredJob job = ConfiguredJob.takeFrom(conf);
        settings.applyTo(conf);
        Optional<Format> chosen = Optional.ofNullable(format)
                .map(name -> Formats.named(name, conf))
                .or(job::format);
        chosen.ifPresent(named -> job.requireMapsAskedFor(named, conf));
        job.notices().forEach(invocation.console()::notice);
        try (Source source = sourceOptions.describe().open(conf)) {
            source.notices().forEach(invocation.console()::notice);
            Format used = Formats.choose(source, List.of(chosen.orElse(Formats.oursFor(source))), conf)
                    .get(0);
            Explanation explanation = used.explain(source, conf);
            List<String> steps = new ArrayList<>(StepText.of(explanation.steps()));
            steps.replaceAll(invocation.console()::reword);
            job.compareWith(explanation.plan()).ifPresent(steps::add);
            ExplanationView view = new ExplanationView(source, explanation, steps, all);
            html.write(() -> new Page(source).of(view), invocation.console());
            output.print(invocation, view::report, view::json);
            return ExitCode.OK;
        }
    }
}
