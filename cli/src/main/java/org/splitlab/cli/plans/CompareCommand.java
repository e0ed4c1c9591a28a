package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.ProgressDisplay;
import org.splitlab.cli.jar.ChildJvm;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.advice.Adviser;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description = "Show how many maps each InputFormat makes of the same input.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab compare books/ --run",
            "  splitlab compare --files 1000x10k,1x1g.gz --nodes 6 --racks 2 --html plan.html",
            "  splitlab compare --listing saved-ls.txt --max-split-size 256m",
            "  splitlab compare --connect jdbc:h2:./shop --table orders -m 4 --run",
            "  splitlab compare --jar shop.jar -- logs/ {output}"
        })
public final class CompareCommand implements Action {
    @Mixin
    private FormatChoice formats;

    @Option(names = "--run", description = "Also run one job under each format, and check its output.")
    private boolean run;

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
    private DriverOptions drivers;

    /** Fails only if no format can plan: to find that a format fails, or writes wrong output, is a result. */
    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        output.check(invocation);
        html.check();
        if (run && sourceOptions.program().isPresent()) {
            throw new UsageException("--run must write, and nothing can be written while a driver is planned. Run the "
                    + "job with 'splitlab jar', or compare with: PATH -libjars JAR --format CLASS --run.");
        }
        if (drivers.needsReadOnlyJvm(sourceOptions)) {
            return ChildJvm.runReadOnly(invocation.arguments());
        }
        try (Subject subject = new Subject(sourceOptions, drivers, settings::applyTo, formats.names(), invocation)) {
            Source source = subject.source();
            Configuration conf = subject.conf();
            List<Format> chosen = subject.toCompare();
            subject.notices(chosen).forEach(invocation.console()::notice);
            Page page = new Page(source);
            Adviser adviser = new Adviser(source, conf);
            Consumer<Plan> draw = html.wanted() ? page::draw : plan -> {};
            Comparison comparison = Comparison.plan(source, chosen, conf, draw.andThen(adviser::diagnose));
            if (run) {
                try (ProgressDisplay progress = invocation.progress("Running")) {
                    comparison = comparison.run(conf, progress);
                }
            }
            AdviceView advice = AdviceView.of(adviser.on(comparison), source, conf);
            ComparisonView view = new ComparisonView(comparison, run, advice, invocation.console());
            html.write(() -> page.of(view), invocation.console());
            output.print(invocation, view::report, view::json);
            if (comparison.rows().stream().allMatch(row -> row.plan() == null)) {
                throw new PlanningException("No format could plan this input.");
            }
            return ExitCode.OK;
        }
    }
}
