package org.splitlab.cli.plans;

import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import java.util.ArrayList;
import java.util.List;
import org.splitlab.formats.files.packing.Slots;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.SourceSlots;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.advice.Advice;
import org.splitlab.mapcounts.advice.Diagnosis;
import org.splitlab.mapcounts.advice.Diagnosis.Fault;
import org.splitlab.mapcounts.advice.Target;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.messages.ByteSize;

/** Words the number of maps to aim for, and what is wrong with a plan. */
final class DiagnosisText {
    private static final String SHORT = ", which spend much of their time starting.";

    private DiagnosisText() {}

    static String aim(Target target, String noun) {
        String work = target.input().unit() == Unit.ROWS
                ? count(target.input().size(), "row")
                : ByteSize.format(target.work()) + " of work";
        boolean spared = target.input().unit() == Unit.ROWS && target.maps() == Target.MOST_MAPS_OF_A_TABLE;
        return "Aim for " + count(target.maps(), noun) + ", given " + work + " and " + slots(target.slots()) + "."
                + (spared ? " More would only burden the database." : "") + hint(target);
    }

    /** A simulated cluster has one node unless it is given more, and no real one does. */
    private static String hint(Target target) {
        boolean isDefault = target.slots().equals(new Slots(1, SourceSlots.SIMULATED));
        return isDefault ? " To plan for your own cluster, give --slots." : "";
    }

    private static String slots(Slots slots) {
        return count(slots.count(), "slot") + " (" + slots.origin() + ")";
    }

    static String of(Advice advice) {
        Diagnosis found = advice.diagnosis();
        String name = name(found.format());
        String noun = found.format().taskNoun();
        String makes = makes(found);
        return switch (found.fault()) {
            case INEXACT -> name + " may not read all of the input exactly once, so the job's output can't be trusted.";
            case IDLE_MAPS ->
                makes + ", and " + grouped(found.idleMaps()) + " of them " + (found.idleMaps() == 1 ? "is" : "are")
                        + " idle: one " + noun + " reads all of a "
                        + advice.kind().rowGroupNoun() + ".";
            case SMALL_FILES -> "This is a small-files problem: " + makes + SHORT;
            case SHORT_MAPS -> "The splits are too small: " + makes + SHORT;
            case LONG_MAP ->
                "The job waits for one long " + noun + ": " + makes + ", and " + (found.maps() == 1 ? "it" : "one")
                        + " reads " + found.format().unit().show(found.longest()) + ".";
            case TOO_MANY_MAPS -> "A cluster would refuse the job: " + makes + ", which is past Hadoop's limit.";
            case NONE ->
                advice.target().tooLarge().isEmpty()
                        ? "The plan is fine: " + makes + ", for "
                                + slots(advice.target().slots()) + "." + hint(advice.target())
                        : makes + ", and no format or setting does much better with this input.";
        };
    }

    /** The faults of the other formats that were compared. */
    static List<String> ofOthers(List<Diagnosis> others) {
        List<String> sentences = new ArrayList<>();
        add(sentences, others, "There is a small-files problem with ", Fault.SMALL_FILES);
        add(sentences, others, "The splits are too small with ", Fault.SHORT_MAPS);
        add(sentences, others, "Many splits are idle with ", Fault.IDLE_MAPS);
        add(sentences, others, "The job waits for one long split with ", Fault.LONG_MAP);
        add(sentences, others, "A cluster would refuse so many maps as there are with ", Fault.TOO_MANY_MAPS);
        return sentences;
    }

    private static void add(List<String> sentences, List<Diagnosis> others, String start, Fault fault) {
        List<String> names = others.stream()
                .filter(other -> other.fault() == fault)
                .map(other -> name(other.format()))
                .toList();
        if (!names.isEmpty()) {
            sentences.add(start + StepText.list(names, " and ") + ".");
        }
    }

    static String makes(Diagnosis found) {
        return name(found.format()) + " makes "
                + count(found.maps(), found.format().taskNoun());
    }

    static String name(Format format) {
        return format instanceof ClassFormat ? FormatNames.shortClassName(format) : format.label();
    }
}
