package org.splitlab.cli.plans;

import static java.util.stream.Collectors.joining;
import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.messages.ByteSize;

/** Words the steps of an explanation. */
final class StepText {
    private static final Pattern OPERAND = Pattern.compile("\\{([^}]*)}");
    private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB");

    private StepText() {}

    static List<String> of(List<Step> steps) {
        return steps.stream().map(StepText::of).toList();
    }

    static String of(Step step) {
        if (step instanceof Step.Formula formula) {
            return formula.name() + " = "
                    + OPERAND.matcher(formula.expression()).replaceAll("$1") + " = "
                    + fill(formula.expression(), formula.operands()) + " = " + of(formula.result());
        }
        if (step instanceof Step.SplitsByKind splits) {
            return list(
                            splits.kinds().stream()
                                    .map(kind -> grouped(kind.number()) + " " + kind.noun())
                                    .toList(),
                            " and ")
                    + " splits.";
        }
        return step instanceof Step.Note note ? fill(note.text(), note.values()) : of((Step.MapsPerFile) step);
    }

    private static String of(Step.MapsPerFile files) {
        long whole = files.wholeFiles();
        String problem = files.smallFiles() < CompactionText.MANY_FILES ? "." : ": a small-files problem.";
        if (files.splitFiles() == 0) {
            return files.maps() == 0
                    ? "No files, so no maps."
                    : "One map for " + (whole == 1 ? "the only file" : "each of " + count(whole, "file")) + problem;
        }
        String split = count(files.splitFiles(), "file") + (files.splitFiles() == 1 ? " is" : " are") + " split into "
                + count(files.maps() - whole, "map");
        return whole == 0
                ? split + "."
                : split + ". With one map for "
                        + (whole == 1 ? "the other file" : "each of the other " + count(whole, "file")) + ", that is "
                        + count(files.maps(), "map") + problem;
    }

    /** As in {@code 300 MiB = 2 x 128 MiB + 44 MiB}, or just the size of a file that stays whole. */
    static String sum(FileParts file, int maxTerms) {
        String length = exactBytes(file.file().getLen());
        String terms = file.parts().stream()
                .limit(maxTerms)
                .map(parts -> (parts.count() == 1 ? "" : grouped(parts.count()) + " x ") + exactBytes(parts.size()))
                .collect(joining(" + ", "", file.parts().size() > maxTerms ? " + ..." : ""));
        return file.count() <= 1 ? length : length + " = " + terms;
    }

    /** As in {@code a, b and c}. */
    static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + conjunction + items.get(last);
    }

    /** Braces for which no value is left stay as they are. */
    private static String fill(String text, List<Value> values) {
        Iterator<Value> next = values.iterator();
        return OPERAND.matcher(text)
                .replaceAll(braces -> Matcher.quoteReplacement(next.hasNext() ? of(next.next()) : braces.group()));
    }

    private static String of(Value value) {
        if (value instanceof Value.Size size) {
            return size.bytes() == Long.MAX_VALUE
                    ? "no limit"
                    : size.exact() ? exactBytes(size.bytes()) : ByteSize.format(size.bytes());
        }
        if (value instanceof Value.Factor factor) {
            return new BigDecimal(Float.toString(factor.times()))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        Value.Count things = (Value.Count) value;
        return things.noun().isEmpty() ? grouped(things.number()) : count(things.number(), things.noun());
    }

    /** A size that a reader can calculate with: in a larger unit only where that loses nothing. */
    private static String exactBytes(long bytes) {
        int power = bytes == 0 ? 0 : Math.min(UNITS.size() - 1, Long.numberOfTrailingZeros(bytes) / 10);
        return grouped(bytes >> (10 * power)) + " " + UNITS.get(power);
    }
}
