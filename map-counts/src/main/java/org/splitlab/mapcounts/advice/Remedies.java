package org.splitlab.mapcounts.advice;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.classes.Levers;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.tuning.Tuner;

/** Plans the changes that might cure one fault, the smallest first, until one does. */
final class Remedies {
    private final Source source;
    private final Configuration conf;
    private final Target target;
    private final Costs costs;
    private final Diagnosis diagnosis;
    private final Map<String, String> needed = new LinkedHashMap<>();
    private final List<String> obstacles = new ArrayList<>();

    Remedies(Source source, Configuration given, Target target, Costs costs, Diagnosis diagnosis) {
        // A user's class lists the whole input. Any other format, and its stand-in, gets only its own files.
        this.source = diagnosis.format() instanceof ClassFormat ? source : target.input();
        this.target = target;
        this.costs = costs;
        this.diagnosis = diagnosis;
        needed.putAll(diagnosis.format().impliedSettings(source, given));
        if (skipsSubdirectories()) {
            needed.put(Setting.RECURSIVE.key(), "true");
        }
        conf = new JobConf(given);
        needed.forEach(conf::set);
    }

    Optional<Recommendation> find() throws IOException {
        Format format = diagnosis.format();
        Optional<String> standIn = CombineFormats.standIn(format, source.kinds());
        Optional<Recommendation> found = skipsSubdirectories() ? asItIs(format, null) : Optional.empty();
        if (found.isEmpty() && isWorthTuning(standIn.isPresent())) {
            found = format instanceof ClassFormat own ? tunedClass(own) : tuned(format, null);
        }
        if (found.isEmpty() && standIn.isPresent()) {
            boolean isBuiltInText = format == Formats.TEXT || format == Formats.TEXT_OLD;
            found = tuned(isBuiltInText ? Formats.COMBINE : ClassFormat.named(standIn.get(), conf), standIn.get());
        }
        if (found.isEmpty() && format == Formats.MULTIFILE_OLD) {
            found = tuned(
                    Formats.COMBINE,
                    CombineFormats.standIn(Formats.TEXT_OLD, target.input().kinds())
                            .orElseThrow());
        }
        if (found.isEmpty() && format.unit() == Unit.ROWS && format != Formats.DB_BALANCED) {
            found = asItIs(Formats.DB_BALANCED, Formats.DB_BALANCED.className());
            found = found.isPresent() ? found : tuned(Formats.DB_BALANCED, Formats.DB_BALANCED.className());
        }
        return found;
    }

    /** Known once {@link #find} has failed. */
    List<String> obstacles() {
        return obstacles;
    }

    /** No setting joins files under a format that has a combine format beside it. And a lucky one only hides lost input. */
    private boolean isWorthTuning(boolean hasStandIn) {
        return switch (diagnosis.fault()) {
            case SMALL_FILES -> !hasStandIn;
            case INEXACT -> skipsSubdirectories();
            default -> true;
        };
    }

    private boolean skipsSubdirectories() {
        return diagnosis.coverage().cause() == Coverage.Cause.SUBDIRECTORIES;
    }

    /** By a {@code -D} if that can do it, and else by a change to the driver. */
    private Optional<Recommendation> tunedClass(ClassFormat format) throws IOException {
        try {
            Levers levers = format.levers(source, conf);
            Optional<Recommendation> found = tuned(format, null, levers.inheritedRanges(target.maps()));
            if (found.isEmpty()) {
                found = tuned(format, null, levers.ranges(target.maps(), false));
            }
            if (found.isEmpty() && levers.anyInDriver()) {
                found = tuned(format, null, levers.ranges(target.maps(), true));
            }
            obstacles.addAll(levers.obstacles());
            return found;
        } catch (PlanningException refused) {
            return Optional.empty();
        }
    }

    private Optional<Recommendation> asItIs(Format format, @Nullable String newClass) throws IOException {
        return tuned(format, newClass, List.of(SearchRange.exactly()));
    }

    private Optional<Recommendation> tuned(Format format, @Nullable String newClass) throws IOException {
        return tuned(format, newClass, format.searchRanges(target.input(), target.maps()));
    }

    private Optional<Recommendation> tuned(Format format, @Nullable String newClass, List<SearchRange> ranges)
            throws IOException {
        try {
            Tuner.Found found = Tuner.roughly(ranges, source, format, conf, target.maps());
            Plan plan = found.plan();
            Map<String, String> settings = new LinkedHashMap<>(needed);
            settings.putAll(found.settings());
            return Diagnosis.of(plan, target, costs, conf).isFine()
                    ? Optional.of(new Recommendation(format, newClass, settings, plan.maps()))
                    : Optional.empty();
        } catch (PlanningException refused) {
            return Optional.empty();
        }
    }
}
