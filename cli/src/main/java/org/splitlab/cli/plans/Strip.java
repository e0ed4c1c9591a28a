package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.Numbers;

/**
 * Files, blocks or chunks laid end to end, to scale. Those too thin to see are drawn together as one hatched group,
 * so a strip has a few hundred segments at most, however large the input.
 */
final class Strip {
    private static final double THIN = 0.003;
    private static final double WIDEST_GROUP = 0.25;

    /** @param map lights up with the other parts of that map; 0 for none */
    record Look(String style, String label, String tip, int map) {}

    record Segment(String left, String width, Look look) {}

    private final String noun;
    private final Unit unit;
    private final double total;
    private final List<Segment> segments = new ArrayList<>();
    private @Nullable Look firstInGroup;
    private long groupStart;
    private long groupEnd;
    private long groupCount;

    Strip(String noun, Unit unit, long total) {
        this.noun = noun;
        this.unit = unit;
        this.total = (double) Math.max(1, total);
    }

    /** Items come in order of their start. The look is worked out only for those that are drawn. */
    void add(long start, long length, Supplier<Look> look) {
        boolean thin = length / total < THIN;
        if (!thin || (start - groupEnd) / total >= THIN || (groupEnd - groupStart) / total >= WIDEST_GROUP) {
            closeGroup();
        }
        if (!thin) {
            draw(start, length, look.get());
        } else if (groupCount++ == 0) {
            groupStart = start;
            groupEnd = start + length;
            firstInGroup = look.get();
        } else {
            groupEnd = Math.max(groupEnd, start + length);
        }
    }

    List<Segment> segments() {
        closeGroup();
        return segments;
    }

    private void closeGroup() {
        Look first = firstInGroup;
        if (first != null) {
            String label = Numbers.count(groupCount, noun);
            long length = groupEnd - groupStart;
            String tip = label + ", " + unit.show(length) + " together. The first:\n" + first.tip();
            draw(groupStart, length, groupCount == 1 ? first : new Look("many", label, tip, 0));
        }
        firstInGroup = null;
        groupCount = 0;
    }

    private void draw(long start, long length, Look look) {
        segments.add(new Segment(percent(start / total), percent(length / total), look));
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
