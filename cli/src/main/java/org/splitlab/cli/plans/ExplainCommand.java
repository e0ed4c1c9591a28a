package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.jar.ChildJvm;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.cli.tables.SchemaOptions;
import org.splitlab.dbimport.DatabaseInput;
import org.splitlab.dbimport.schema.SchemaInput;
import org.splitlab.dbimport.schema.SchemaPlan;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.advice.Adviser;
import org.splitlab.mapcounts.tables.BalancedTableFormat;
import org.splitlab.messages.UsageException;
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
            "  splitlab explain --connect jdbc:h2:./shop --table orders --format db-minmax",
            "  splitlab explain --connect jdbc:h2:./shop       # as import-all-tables",
            "  splitlab explain logs/ -libjars shop.jar --format com.shop.LogFormat",
            "  splitlab explain --jar shop.jar --main com.shop.Sales -- logs/ {output}",
            "  splitlab explain --job job_conf.xml -libjars shop.jar"
        })
public final class ExplainCommand implements Action {
    @Option(
            names = "--format",
            paramLabel = "NAME",
            completionCandidates = FormatNames.class,
            description =
                    "One of ${COMPLETION-CANDIDATES}; or an InputFormat's class name (default: the job's own, or else "
                            + "what wordcount or import uses).")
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
    SparkConfOption sparkConf = new SparkConfOption();

    @Mixin
    private SourceOptions sourceOptions;

    @Mixin
    private SchemaOptions schema;

    @Mixin
    private DriverOptions drivers;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        output.check(invocation);
        html.check();
        Optional<DatabaseInput> database = sourceOptions.wholeDatabase();
        if (database.isPresent()) {
            return explainSchema(invocation, schema.toInput(database.get()));
        }
        if (schema.isGiven()) {
            throw new UsageException(
                    "--schema and --exclude-tables go only with --connect, and with no --table or --query.");
        }
        if (drivers.needsReadOnlyJvm(sourceOptions)) {
            return ChildJvm.runReadOnly(invocation.arguments());
        }
        try (Subject subject = new Subject(
                sourceOptions,
                drivers,
                settings::applyTo,
                Stream.ofNullable(format).toList(),
                invocation)) {
            Source source = subject.source();
            Format used = subject.oneFormat();
            subject.configuredNotices().forEach(invocation.console()::notice);
            Explanation explanation = used.explain(source, subject.conf());
            List<String> steps = new ArrayList<>(StepText.of(explanation.steps()));
            steps.replaceAll(invocation.console()::reword);
            steps.addAll(subject.againstSavedJob(explanation));
            ExplanationView view = new ExplanationView(source, explanation, steps, subject.savedMaps(), all);
            Adviser adviser = new Adviser(source, subject.conf());
            adviser.diagnose(explanation.plan());
            AdviceView advice = AdviceView.of(adviser.on(explanation.plan().format()), source, subject.conf());
            html.write(() -> new Page(source).of(view, advice), invocation.console());
            output.print(invocation, () -> advice.addTo(view.report()), () -> advice.addTo(view.json()));
            return ExitCode.OK;
        }
    }

    private int explainSchema(Invocation invocation, SchemaInput input) throws IOException {
        if (html.wanted() || (format != null && !format.equals(new BalancedTableFormat().label()))) {
            throw new UsageException(
                    "--format and --html need a --table or --query. Without one, this explains import-all-tables.");
        }
        Configuration conf = invocation.configuration();
        settings.applyTo(conf);
        SchemaView view = new SchemaView(SchemaPlan.of(conf, input), all);
        output.print(invocation, view::report, view::json);
        return ExitCode.OK;
    }
}
