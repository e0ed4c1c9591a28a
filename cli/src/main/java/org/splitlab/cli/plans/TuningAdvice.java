package org.splitlab.cli.plans;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.cli.plans.AdviceView.Paragraph;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.advice.Recommendation;
import org.splitlab.mapcounts.advice.Target;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.tuning.Tuning;

/**
 * The end of {@code tune}'s report.
 *
 * @param tunings those that found a plan of the target's files
 */
record TuningAdvice(Source source, Configuration conf, Target target, List<Tuning> tunings) {
    /** Where the user chose the number, only what stands in its way, and what is assumed. */
    AdviceView forGivenNumber() throws IOException {
        List<Paragraph> paragraphs = new ArrayList<>(AdviceView.onLargeFiles(target));
        List<String> assumed = assumptions();
        if (!assumed.isEmpty()) {
            paragraphs.add(0, new Paragraph(assumed, List.of()));
        }
        return new AdviceView(paragraphs, Map.of());
    }

    /** @param hasChoice whether several formats were tuned, so that the job has none yet */
    AdviceView forPickedNumber(boolean hasChoice) throws IOException {
        Map<String, Object> facts = AdviceView.facts(target);
        List<String> sentences = new ArrayList<>(List.of(DiagnosisText.aim(target, "map")));
        sentences.addAll(assumptions());
        List<Paragraph> paragraphs = new ArrayList<>();
        Optional<Tuning> nearest = tunings.stream()
                .filter(each -> target.tooLarge().isEmpty() && each.coverage().isExact())
                .min(Comparator.comparing((Tuning each) -> Math.abs(each.maps() - target.maps()))
                        .thenComparing(each -> !isWorthChangingTo(each.format())));
        if (nearest.isEmpty()) {
            paragraphs.add(new Paragraph(sentences, List.of()));
        } else {
            Tuning best = nearest.get();
            Format format = best.format();
            boolean isChosen = hasChoice && isWorthChangingTo(format) && !(format instanceof ClassFormat);
            Recommendation change =
                    new Recommendation(format, isChosen ? format.className() : null, best.settings(), best.maps());
            if (isChosen && format != Formats.TEXT) {
                sentences.add("A plan that is not far off needs no change. 'splitlab explain' says whether yours is.");
            }
            paragraphs.add(AdviceView.recommending(change, sentences, facts, source, conf));
            CompactionText compaction = new CompactionText(target.input(), conf);
            if (!format.isInputFormat() && compaction.isNeeded()) {
                paragraphs.add(new Paragraph(List.of(compaction.cure()), List.of()));
            }
        }
        paragraphs.addAll(AdviceView.onLargeFiles(target));
        return new AdviceView(paragraphs, facts);
    }

    /** Not to an engine, to the old API, or to a table's format that may lose rows. */
    private static boolean isWorthChangingTo(Format format) {
        return format instanceof ClassFormat
                || (format.unit() == Unit.ROWS
                        ? format == Formats.DB_BALANCED
                        : format.isInputFormat() && format != Formats.TEXT_OLD && format != Formats.MULTIFILE_OLD);
    }

    private List<String> assumptions() throws IOException {
        int most = tunings.stream().mapToInt(Tuning::maps).max().orElse(0);
        return Assumptions.of(target, most, tunings.stream().map(Tuning::format).toList(), conf);
    }
}
