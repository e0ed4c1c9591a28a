package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.advice.Advice;
import org.splitlab.mapcounts.advice.Diagnosis;
import org.splitlab.mapcounts.advice.Diagnosis.Fault;
import org.splitlab.mapcounts.advice.Recommendation;
import org.splitlab.mapcounts.advice.Target;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.messages.Numbers;

/**
 * The end of a report: a diagnosis, and the next step.
 *
 * @param facts the same for a script
 */
record AdviceView(List<Paragraph> paragraphs, Map<String, Object> facts) {
    static final AdviceView NONE = new AdviceView(List.of(), Map.of());

    /** Some sentences, and then any lines to paste. */
    record Paragraph(List<String> sentences, List<String> lines) {}

    static AdviceView of(Optional<Advice> advice, Source source, Configuration conf) throws IOException {
        return advice.isEmpty() ? NONE : of(advice.get(), source, conf);
    }

    private static AdviceView of(Advice advice, Source source, Configuration conf) throws IOException {
        Target target = advice.target();
        Map<String, Object> facts = facts(target);
        if (target.input().size() == 0) {
            facts.put("diagnosis", "empty");
            return new AdviceView(
                    List.of(new Paragraph(List.of("The input is empty, so there is nothing to tune."), List.of())),
                    facts);
        }
        if (advice.readsWrongKind()) {
            facts.put("diagnosis", "wrong-format");
            String wrong = DiagnosisText.name(advice.diagnosis().format())
                    + (advice.readsLinesOfRecords()
                            ? " reads lines, and these are " + advice.kind().plural()
                                    + ". Give the job their own InputFormat; 'splitlab compare' names it."
                            : " can't read all of these files. Give the job only its own; 'splitlab compare' names the others' InputFormat.");
            return new AdviceView(List.of(new Paragraph(List.of(wrong), List.of())), facts);
        }
        Diagnosis found = advice.diagnosis();
        CompactionText compaction = new CompactionText(target.input(), conf);
        // An engine packs small files itself, and still pays for listing and opening each.
        boolean packsSmallFiles = !found.format().isInputFormat() && compaction.isNeeded();
        facts.put("diagnosis", diagnosis(advice, packsSmallFiles));
        List<String> sentences = new ArrayList<>(diagnosisText(advice, packsSmallFiles));
        if (source.kinds().size() > 1) {
            sentences.add(
                    0,
                    "This is about the "
                            + advice.kind().count(target.input().files().size())
                            + ". For the other files, name their format.");
        }
        Optional<Recommendation> change = advice.recommendation();
        int maps = change.map(Recommendation::maps).orElse(found.maps());
        List<String> assumed = Assumptions.of(target, maps, List.of(found.format()), conf);
        List<Paragraph> paragraphs = new ArrayList<>();
        if (change.isPresent()) {
            sentences.addAll(assumed);
            paragraphs.add(recommending(change.get(), sentences, facts, source, conf));
        } else {
            sentences.addAll(withoutRemedy(advice));
            sentences.addAll(assumed);
            paragraphs.add(new Paragraph(sentences, List.of()));
        }
        if (packsSmallFiles || (found.fault() == Fault.SMALL_FILES && change.isEmpty())) {
            String engines = found.format().isInputFormat()
                    ? CompactionText.ofEngines(advice.others())
                    : "However the files are packed, each query must list and open them all.";
            paragraphs.add(new Paragraph(List.of(engines + " " + compaction.cure()), List.of()));
        }
        paragraphs.addAll(onLargeFiles(target));
        return new AdviceView(paragraphs, facts);
    }

    /** The sentences, followed by the change, which is added to the facts too. */
    static Paragraph recommending(
            Recommendation change,
            List<String> sentences,
            Map<String, Object> facts,
            Source source,
            Configuration conf) {
        PasteLines paste = PasteLines.of(change, conf);
        facts.put("recommendation", json(change, paste));
        return new Paragraph(
                Stream.concat(sentences.stream(), RecommendationText.of(change, source, conf).stream())
                        .toList(),
                paste.all());
    }

    static List<Paragraph> onLargeFiles(Target target) {
        return target.tooLarge().isEmpty()
                ? List.of()
                : List.of(new Paragraph(RewriteText.ofLargeFiles(target), RewriteText.recompress(target)));
    }

    private static List<String> diagnosisText(Advice advice, boolean packsSmallFiles) {
        Diagnosis found = advice.diagnosis();
        List<String> sentences = new ArrayList<>();
        List<String> ofOthers = DiagnosisText.ofOthers(advice.others());
        boolean recommends = advice.recommendation().isPresent();
        // The faults of the other formats are then the diagnosis.
        boolean replacesOthers = recommends && found.isFine() && !ofOthers.isEmpty() && found.format() != Formats.TEXT;
        long damaged = advice.target().damagedFiles();
        if (damaged > 0) {
            sentences.add("A job would fail on the " + advice.kind().count(damaged)
                    + " whose footer can't be read. Replace or remove " + (damaged == 1 ? "it" : "them") + " first.");
        }
        if (found.isFine() && packsSmallFiles) {
            sentences.add("This is a small-files problem, though " + DiagnosisText.makes(found) + ".");
        } else if (!found.isFine() || (damaged == 0 && !replacesOthers)) {
            sentences.add(DiagnosisText.of(advice));
        }
        sentences.addAll(ofOthers);
        if (found.isFine()
                ? replacesOthers && found.maps() == advice.target().maps()
                : recommends && found.fault() != Fault.INEXACT) {
            sentences.add(DiagnosisText.aim(advice.target(), found.format().taskNoun()));
        }
        return sentences;
    }

    private static List<String> withoutRemedy(Advice advice) {
        Format format = advice.diagnosis().format();
        if (advice.target().isTooLargeToPlan() && !advice.diagnosis().isFine()) {
            return List.of("No change was tried, since this heap can't hold a second plan of "
                    + Numbers.count(advice.target().maps(), "map") + ".");
        }
        String why =
                switch (advice.diagnosis().fault()) {
                    case NONE -> "";
                    case INEXACT -> "No split size cures that. See the warning above.";
                    case TOO_MANY_MAPS -> "Take larger splits, or raise the limit that 'splitlab explain' names.";
                    case LONG_MAP, IDLE_MAPS -> "No setting cures that. " + format.whyNoMoreMaps();
                    case SMALL_FILES, SHORT_MAPS ->
                        format instanceof ClassFormat
                                        && !advice.kind().hasFooter()
                                        && advice.obstacles().isEmpty()
                                ? "No setting cures that. To give each map many files, extend CombineFileInputFormat, and wrap "
                                        + "your format in a CombineFileRecordReaderWrapper."
                                : "No setting of " + DiagnosisText.name(format) + " cures that.";
                };
        return why.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(why), advice.obstacles().stream()).toList();
    }

    private static String diagnosis(Advice advice, boolean packsSmallFiles) {
        if (advice.target().damagedFiles() > 0) {
            return "damaged";
        }
        if (!advice.diagnosis().isFine()) {
            return advice.diagnosis().fault().name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return !advice.target().tooLarge().isEmpty() ? "not-splittable" : packsSmallFiles ? "small-files" : "fine";
    }

    static Map<String, Object> facts(Target target) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("slots", target.slots().count());
        facts.put("slotsOrigin", target.slots().origin());
        facts.put("targetMaps", target.maps());
        return facts;
    }

    private static Map<String, Object> json(Recommendation change, PasteLines paste) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("plannedWith", change.format().label());
        json.put("plannedMaps", change.maps());
        json.put(
                "class",
                Objects.requireNonNullElse(change.newClass(), change.format().className()));
        json.put("properties", change.settings());
        json.put("code", paste.code());
        json.put("options", paste.flags());
        return json;
    }

    Report addTo(Report report) {
        report.heading(paragraphs.isEmpty() ? "" : "Advice");
        paragraphs.forEach(each -> report.bullets(each.sentences).code(each.lines));
        return report;
    }

    private List<String> text() {
        return paragraphs.stream()
                .flatMap(each -> Stream.concat(each.sentences.stream(), each.lines.stream()))
                .toList();
    }

    Map<String, Object> addTo(Map<String, Object> json) {
        json.put("advice", text());
        json.putAll(facts);
        return json;
    }
}
