package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.jar.ChildJvm;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.advice.Adviser;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.tuning.Tuner;
import org.splitlab.mapcounts.tuning.Tuning;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "tune",
        description = "Find each format's settings for the right number of maps, or for the one that you want.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab tune logs/",
            "  splitlab tune logs/ --maps 40",
            "  splitlab tune --files 12x1g --maps 24 --format text,combine",
            "  splitlab tune --connect jdbc:h2:./shop --table orders --maps 4",
            "  splitlab tune --maps 40 --jar shop.jar -- logs/ {output}"
        })
public final class TuneCommand implements Action {
    @Option(
            names = "--maps",
            paramLabel = "N",
            description = "The number of maps wanted (default: as many as suit the input and the slots).")
    private @Nullable Integer maps;

    @Mixin
    private FormatChoice formats;

    @Mixin
    private SlotsFlag slots;

    @Mixin
    SparkConfOption sparkConf = new SparkConfOption();

    @Mixin
    private Output output;

    @Mixin
    private SourceOptions sourceOptions;

    @Mixin
    private DriverOptions drivers;

    @Spec
    private CommandSpec spec;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        output.check(invocation);
        if (spec.commandLine().getParseResult().hasMatchedOption("-m")) {
            throw new UsageException("tune finds the number of maps to ask for. Drop -m, and give only --maps.");
        }
        if (maps != null && (maps < 1 || maps > Limits.SPLITS)) {
            throw new UsageException(
                    "--maps must be from 1 to " + Numbers.grouped(Limits.SPLITS) + "." + Limits.MORE_HEAP);
        }
        if (drivers.needsReadOnlyJvm(sourceOptions)) {
            return ChildJvm.runReadOnly(invocation.arguments());
        }
        try (Subject subject = new Subject(sourceOptions, drivers, slots::applyTo, formats.names(), invocation)) {
            Source source = subject.source();
            List<Format> chosen = subject.toTune();
            subject.notices(chosen).forEach(invocation.console()::notice);
            Adviser adviser = new Adviser(source, subject.conf());
            Format ours = Formats.oursFor(source);
            Format lead = chosen.contains(ours) ? ours : chosen.get(0);
            int wanted = maps == null ? pick(adviser, source, lead) : maps;
            List<Tuning> tunings = new ArrayList<>();
            for (Format format : chosen) {
                tunings.add(
                        maps == null
                                ? Tuner.tuneIfNeeded(source, format, subject.conf(), wanted)
                                : Tuner.tune(source, format, subject.conf(), wanted));
            }
            AdviceView advice = AdviceView.NONE;
            if (adviser.knowsInput()) {
                List<Tuning> found = tunings.stream()
                        .filter(each -> !each.failed() && adviser.readSameFiles(each.format(), lead))
                        .filter(each -> !adviser.wouldReadPackedBytes(each.format()))
                        .toList();
                advice = maps == null
                        ? new TuningAdvice(source, subject.conf(), adviser.target(lead), found)
                                .forPickedNumber(chosen.size() > 1)
                        : new TuningAdvice(source, subject.conf(), adviser.target(lead, wanted), found)
                                .forGivenNumber();
            }
            TuningView view = new TuningView(source, wanted, tunings, advice, invocation.console());
            output.print(invocation, view::report, view::json);
            if (tunings.stream().allMatch(Tuning::failed)) {
                throw new PlanningException("No format could plan this input.");
            }
            return ExitCode.OK;
        }
    }

    private static int pick(Adviser adviser, Source source, Format lead) throws IOException {
        if (!adviser.knowsInput()) {
            throw new UsageException("This job's input is not a set of files, so its size is unknown. Give --maps.");
        }
        if (source.size() == 0) {
            throw new PlanningException("The input is empty, so there is no number of maps to pick.");
        }
        return Math.min(Limits.SPLITS, adviser.target(lead).maps());
    }
}
