package org.splitlab.mapcounts.advice;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SourceSlots;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.mapcounts.formats.Formats;

/** Diagnoses each plan of one source as it is made, and then gives one piece of advice. */
public final class Adviser {
    private final Source source;
    private final Configuration conf;
    private final Costs costs;
    private final Map<List<FileKind>, Target> targets = new HashMap<>();
    private final Map<Format, Diagnosis> diagnoses = new LinkedHashMap<>();

    public Adviser(Source source, Configuration conf) {
        this.source = source;
        this.conf = conf;
        costs = new Costs(conf);
    }

    /** Whether the size of the input is known. */
    public boolean knowsInput() {
        return !(source instanceof JobInput job) || job.hasPaths();
    }

    /** For the files that this format reads. Call it only if it {@link #knowsInput}. */
    public Target target(Format format) throws IOException {
        Source input = partFor(format);
        Target target = targets.get(input.kinds());
        if (target == null) {
            target = Target.of(input, SourceSlots.resolve(source, conf), costs);
            targets.put(input.kinds(), target);
        }
        return target.maps() > 1 && format.plansForUber(input, target.work(), conf) ? target.asUberJob() : target;
    }

    /** The same for a number of maps that the user chose. */
    public Target target(Format format, int wanted) throws IOException {
        return target(format).at(wanted, costs);
    }

    /** Whether the two are planned on the same files. */
    public boolean readSameFiles(Format one, Format other) {
        return partFor(one).files().equals(partFor(other).files());
    }

    /** Whether the input has an archive, which of the built-in formats only ours unpacks. */
    public boolean wouldReadPackedBytes(Format format) {
        return format != Formats.COMBINE_BALANCED
                && !(format instanceof ClassFormat)
                && partFor(format).kinds().contains(FileKind.TEXT)
                && partFor(format).files().stream().anyMatch(costs::isArchive);
    }

    private Source partFor(Format format) {
        return (format instanceof ClassFormat ? Formats.oursFor(source) : format).partOf(source);
    }

    /** Passes over a plan whose splits don't show their work: they have no length, or each line stands for a task. */
    public void diagnose(Plan plan) {
        Format format = plan.format();
        boolean hasNoLength =
                source.size() > 0 && plan.maps() > 0 && plan.splits().stream().allMatch(split -> split.size() == 0);
        if (!knowsInput() || hasNoLength || format.reads(Setting.LINES_PER_MAP)) {
            return;
        }
        try {
            diagnoses.put(format, Diagnosis.of(plan, target(format), costs, conf));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a job that has this format. */
    public Optional<Advice> on(Format format) throws IOException {
        return diagnoses.containsKey(format) ? Optional.of(advise(diagnoses.get(format), List.of())) : Optional.empty();
    }

    /** On the user's own class if there is one. Otherwise it picks one format: text if that will do, or else ours. */
    public Optional<Advice> on(Comparison comparison) throws IOException {
        Format first = comparison.rows().get(0).format();
        List<Diagnosis> sound = comparison.rows().stream()
                .filter(row -> row.format() instanceof ClassFormat || !isRuledOut(row, comparison))
                .flatMap(row -> Optional.ofNullable(diagnoses.get(row.format())).stream())
                .toList();
        Optional<Diagnosis> chosen =
                first instanceof ClassFormat ? Optional.ofNullable(diagnoses.get(first)) : best(sound);
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        Diagnosis lead = chosen.get();
        List<Diagnosis> others = sound.stream()
                .filter(other -> !other.equals(lead))
                .filter(other -> readSameFiles(other.format(), lead.format()))
                .toList();
        Advice advice = advise(lead, others);
        // Where one file holds up every format alike, there is nothing to choose between them.
        boolean hasRivals = others.stream()
                .anyMatch(other -> other.format().isInputFormat()
                        && (!other.isFine() || advice.target().tooLarge().isEmpty()));
        return Optional.of(
                hasRivals && !(first instanceof ClassFormat) && lead.format() != Formats.MULTIFILE_OLD
                        ? naming(advice)
                        : advice);
    }

    /** A job that fails counts against its format only if another's read the same files. */
    private boolean isRuledOut(Comparison.Row row, Comparison comparison) {
        return row.isWrong()
                || (row.error() != null
                        && comparison.rows().stream()
                                .anyMatch(other -> other.outcome() != null
                                        && !other.isWrong()
                                        && readSameFiles(other.format(), row.format())));
    }

    /** Whether Hadoop's default needs no replacing, which would cost a change to the mapper. */
    private boolean isTextAndWillDo(Diagnosis diagnosis) {
        return diagnosis.format() == Formats.TEXT
                && diagnosis.isFine()
                && readSameFiles(Formats.TEXT, Formats.oursFor(source))
                && !wouldReadPackedBytes(Formats.TEXT);
    }

    private Optional<Diagnosis> best(List<Diagnosis> sound) {
        if (sound.isEmpty()) {
            return Optional.empty();
        }
        Format ours = Formats.oursFor(source);
        // MultiFileInputFormat is abstract, so no job can name it.
        return sound.stream()
                .min(Comparator.comparing((Diagnosis each) -> !isTextAndWillDo(each))
                        .thenComparing(each -> each.format() != ours)
                        .thenComparing(each -> !each.format().isInputFormat())
                        .thenComparing(each -> each.format() == Formats.MULTIFILE_OLD)
                        .thenComparing(each -> !each.isFine()));
    }

    private Advice advise(Diagnosis diagnosis, List<Diagnosis> others) throws IOException {
        Target target = target(diagnosis.format());
        Advice plain = new Advice(target, diagnosis, Optional.empty(), List.of(), others);
        if (diagnosis.isFine() || plain.readsWrongKind() || source.size() == 0 || target.isTooLargeToPlan()) {
            return plain;
        }
        Remedies remedies = new Remedies(source, conf, target, costs, diagnosis);
        return new Advice(target, diagnosis, remedies.find(), remedies.obstacles(), others);
    }

    /** The same advice for someone who has no format yet, and so needs its class and all that its plan rests on. */
    private Advice naming(Advice advice) {
        Diagnosis lead = advice.diagnosis();
        Optional<Recommendation> found = lead.isFine() && source.size() > 0
                ? Optional.of(new Recommendation(lead.format(), null, Map.of(), lead.maps()))
                : advice.recommendation();
        Optional<Recommendation> named = found.map(change -> {
            Format format = change.format();
            Map<String, String> settings = new LinkedHashMap<>(format.impliedSettings(source, conf));
            for (Setting setting : format.settings()) {
                if (Origins.isFlag(SettingSource.of(conf, setting.key()))) {
                    settings.put(setting.key(), setting.shown(conf));
                }
            }
            if (format == Formats.COMBINE_BALANCED
                    && conf.get(Setting.EXACT_OFFSETS.key()) == null
                    && advice.target().input().files().stream().anyMatch(costs::isSplitInexactly)) {
                settings.put(Setting.EXACT_OFFSETS.key(), "false");
            }
            settings.putAll(change.settings());
            return new Recommendation(
                    format, Objects.requireNonNullElse(change.newClass(), format.className()), settings, change.maps());
        });
        return new Advice(advice.target(), lead, named, advice.obstacles(), advice.others());
    }
}
