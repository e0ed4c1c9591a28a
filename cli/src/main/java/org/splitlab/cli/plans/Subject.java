package org.splitlab.cli.plans;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SourceSlots;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.SavedJob;
import org.splitlab.mapcounts.sources.UserJob;
import org.splitlab.messages.Numbers;
import org.splitlab.userjobs.Program;

/** What {@code explain}, {@code compare} and {@code tune} work on: an input, its settings, and perhaps a user's own job. */
final class Subject implements Closeable {
    private final Configuration conf;
    private final @Nullable UserJob job;
    private final ConfiguredJob configured;
    private final List<Format> named;
    private final Source source;
    private final PrintStream stdout = System.out;

    /**
     * Runs a driver or reads a saved job, if the options name one, and opens the input.
     *
     * @param flags puts the command's flags into the configuration
     * @param formats the values of {@code --format}
     */
    Subject(
            SourceOptions sources,
            DriverOptions drivers,
            Consumer<Configuration> flags,
            List<String> formats,
            Invocation invocation)
            throws IOException, InterruptedException {
        Configuration given = invocation.configuration();
        boolean namesJob = sources.namesJob();
        configured = namesJob ? ConfiguredJob.none(given) : ConfiguredJob.readFrom(given);
        flags.accept(given);
        job = namesJob ? userJob(sources, drivers, given, invocation) : null;
        conf = job == null ? given : job.conf();
        named = formats.stream().map(name -> Formats.named(name, conf)).toList();
        if (job != null) {
            source = job.open();
        } else if (sources.isEmpty()
                && !named.isEmpty()
                && named.get(0) instanceof ClassFormat own
                && !(own.readsFiles() && JobInput.paths(conf).isEmpty())) {
            source = JobInput.of(conf, own.unit());
        } else {
            source = sources.describe().open(conf);
        }
        SourceSlots.resolve(source, conf);
        source.notices().forEach(invocation.console()::notice);
        // What a user's class prints must not get into our JSON.
        System.setOut(System.err);
    }

    private static UserJob userJob(
            SourceOptions sources, DriverOptions drivers, Configuration given, Invocation invocation)
            throws IOException, InterruptedException {
        Optional<Program> program = sources.program();
        if (program.isPresent()) {
            return drivers.run(program.get(), sources.besideJob().orElse(null), given, invocation);
        }
        return ((SavedJob) sources.describe()).read(given);
    }

    Configuration conf() {
        return conf;
    }

    Source source() {
        return source;
    }

    /** The format that was named, or else the job's own, or else ours. */
    Format oneFormat() throws IOException {
        Optional<Format> chosen = named.isEmpty()
                ? job == null ? configured.format() : Optional.of(job.format())
                : Optional.of(named.get(0));
        chosen.ifPresent(format -> configured.requireMapsAskedFor(format, conf));
        return choose(List.of(chosen.orElse(Formats.oursFor(source)))).get(0);
    }

    /** The user's own formats, and then those that were named; if none was, the usual ones. */
    List<Format> toCompare() throws IOException {
        List<Format> formats = ownThenNamed();
        if (formats.stream().allMatch(ClassFormat.class::isInstance)) {
            formats.addAll(Formats.usualFor(source, conf));
        }
        return choose(formats);
    }

    /** The same, but the usual formats only where the user has none. */
    List<Format> toTune() throws IOException {
        List<Format> formats = ownThenNamed();
        return choose(formats.isEmpty() ? Formats.usualFor(source, conf) : formats);
    }

    private List<Format> ownThenNamed() throws IOException {
        List<Format> formats = new ArrayList<>(job == null ? configured.ownClass() : List.of(job.format()));
        formats.addAll(named);
        formats.sort(Comparator.comparing(format -> !(format instanceof ClassFormat)));
        return formats;
    }

    private List<Format> choose(List<Format> formats) {
        if (formats.stream().noneMatch(ClassFormat.class::isInstance)) {
            ConfiguredJob.refusePathFilter(conf);
        }
        return Formats.choose(source, formats, conf);
    }

    /** For a command that plans several formats. */
    List<String> notices(List<Format> formats) {
        List<String> notices = new ArrayList<>(configuredNotices());
        if (ConfiguredJob.hasPathFilter(conf) && !formats.stream().allMatch(ClassFormat.class::isInstance)) {
            notices.add("The built-in formats are planned without the job's path filter.");
        }
        if (job instanceof SavedJob.Loaded saved) {
            saved.maps().ifPresent(maps -> notices.add("The saved job had " + Numbers.count(maps, "map") + "."));
            saved.inputChange(source).ifPresent(notices::add);
        }
        return notices;
    }

    List<String> configuredNotices() {
        return configured.notices();
    }

    /** The number of maps that a saved job had. */
    OptionalInt savedMaps() {
        return job instanceof SavedJob.Loaded saved ? saved.maps() : configured.submittedMaps();
    }

    /** How a plan of a saved job's own format stands to what that job had. */
    List<String> againstSavedJob(Explanation explanation) {
        Plan plan = explanation.plan();
        if (!(job instanceof SavedJob.Loaded saved)) {
            return configured.compareWith(plan).stream().toList();
        }
        List<String> remarks = new ArrayList<>();
        saved.maps().ifPresent(maps -> {
            remarks.add("The saved job had " + Numbers.count(maps, "map")
                    + (maps == plan.maps() ? " too." : ", and today's plan has " + Numbers.grouped(plan.maps()) + "."));
            explanation.settings().stream()
                    .filter(read -> read.key().equals(MRJobConfig.NUM_MAPS)
                            && !read.origin().isGiven())
                    .forEach(read -> remarks.add("Hadoop overwrote the job's request for maps with that result, so "
                            + read.value() + " is assumed. If the job asked for another number, add --maps."));
        });
        saved.inputChange(source).ifPresent(remarks::add);
        return remarks;
    }

    @Override
    public void close() throws IOException {
        System.setOut(stdout);
        source.close();
    }
}
