package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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

/**
 * The end of a report: a diagnosis, and the next step.
 *
 * @param facts the same for a script
 */
record AdviceView(List<Paragraph> paragraphs, Map<String, Object> facts) {
    static final AdviceView NONE = new AdviceView(List.of(), Map.of());

    /** Some sentences, and then any lines to paste. */
    record Paragraph(List<String> sentences, List<String> lines) {}

    static AdviceView of(Advice advice, Source source, Configuration conf) {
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
            String wrong = DiagnosisText.name(advice.diagnosis().format()) + " reads lines, and these are "
                    + advice.kind().plural() + ". Give the job their own InputFormat; 'splitlab compare' names it.";
            return new AdviceView(List.of(new Paragraph(List.of(wrong), List.of())), facts);
        }
        facts.put("diagnosis", diagnosis(advice));
        List<String> sentences = new ArrayList<>(diagnosisText(advice));
        if (source.kinds().size() > 1) {
            sentences.add(
                    0,
                    "This is about the "
                            + advice.kind().count(target.input().files().size())
                            + ". For the other files, name their format.");
        }
        List<String> lines = List.of();
        if (advice.recommendation().isPresent()) {
            Recommendation change = advice.recommendation().get();
            PasteLines paste = PasteLines.of(change, conf);
            sentences.addAll(RecommendationText.of(change, source, conf));
            lines = paste.all();
            facts.put("recommendation", json(change, paste));
        } else {
            sentences.addAll(withoutRemedy(advice));
        }
        List<Paragraph> paragraphs = new ArrayList<>(List.of(new Paragraph(sentences, lines)));
        if (needsCompacting(advice)) {
            String cost = advice.diagnosis().format().isInputFormat()
                    ? ""
                    : "However the files are packed, each query must list and open them all. ";
            paragraphs.add(new Paragraph(List.of(cost + RewriteText.compact(target)), List.of()));
        }
        paragraphs.addAll(onLargeFiles(target));
        return new AdviceView(paragraphs, facts);
    }

    /** For {@code tune}, when it picks the number. */
    static AdviceView of(Target target) {
        List<Paragraph> paragraphs = new ArrayList<>(onLargeFiles(target));
        paragraphs.add(0, new Paragraph(List.of(DiagnosisText.aim(target, "map")), List.of()));
        return new AdviceView(paragraphs, facts(target));
    }

    private static List<String> diagnosisText(Advice advice) {
        Diagnosis found = advice.diagnosis();
        List<String> sentences = new ArrayList<>();
        boolean hasTarget = advice.recommendation().isPresent()
                && found.fault() != Fault.INEXACT
                && (!found.isFine() || found.maps() == advice.target().maps());
        if (!(hasTarget && found.isFine())) {
            sentences.add(DiagnosisText.of(advice));
        }
        sentences.addAll(DiagnosisText.ofOthers(advice.others()));
        if (hasTarget) {
            sentences.add(DiagnosisText.aim(advice.target(), found.format().taskNoun()));
        }
        return sentences;
    }

    private static List<String> withoutRemedy(Advice advice) {
        Format format = advice.diagnosis().format();
        String why =
                switch (advice.diagnosis().fault()) {
                    case NONE -> "";
                    case INEXACT -> "No split size cures that. See the warning above.";
                    case LONG_MAP, IDLE_MAPS -> "No setting cures that. " + format.whyNoMoreMaps();
                    case SMALL_FILES, SHORT_MAPS ->
                        format instanceof ClassFormat
                                        && !advice.kind().hasFooter()
                                        && advice.obstacles().isEmpty()
                                ? "No setting cures that. To give each map many files, extend CombineFileInputFormat, and wrap "
                                        + "your format in a CombineFileRecordReaderWrapper."
                                : "No setting cures that.";
                };
        return why.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(why), advice.obstacles().stream()).toList();
    }

    /** An engine packs small files itself, and still pays for listing and opening each. */
    private static boolean needsCompacting(Advice advice) {
        boolean uncured = advice.diagnosis().fault() == Fault.SMALL_FILES
                && advice.recommendation().isEmpty();
        return uncured
                || (!advice.diagnosis().format().isInputFormat() && RewriteText.hasManySmallFiles(advice.target()));
    }

    private static List<Paragraph> onLargeFiles(Target target) {
        return target.tooLarge().isEmpty()
                ? List.of()
                : List.of(new Paragraph(RewriteText.ofLargeFiles(target), RewriteText.recompress(target)));
    }

    private static String diagnosis(Advice advice) {
        if (!advice.diagnosis().isFine()) {
            return advice.diagnosis().fault().name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return !advice.target().tooLarge().isEmpty()
                ? "not-splittable"
                : needsCompacting(advice) ? "small-files" : "fine";
    }

    private static Map<String, Object> facts(Target target) {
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
