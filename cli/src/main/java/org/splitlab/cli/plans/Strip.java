package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.Numbers;

/**
 * Files, blocks or chunks laid end to end, to scale. Those too thin to see are drawn together as one hatched stretch,
 * so a strip has a few hundred segments at most, however large the input.
 */
final class Strip {
    private static final double THIN = 0.003;
    private static final double WIDEST_STRETCH = 0.25;

    /** @param map lights up with the other parts of that map; 0 for none */
    record Look(String style, String label, String tip, int map) {}

    record Segment(String left, String width, Look look) {}

    private final String noun;
    private final Unit unit;
    private final double total;
    private final List<Segment> segments = new ArrayList<>();
    private @Nullable Look firstInStretch;
    private long stretchStart;
    private long stretchEnd;
    private long stretchCount;

    Strip(String noun, Unit unit, long total) {
        this.noun = noun;
        this.unit = unit;
        this.total = (double) Math.max(1, total);
    }

    /** Items come in order of their start. The look is worked out only for those that are drawn. */
    void add(long start, long length, Supplier<Look> look) {
        boolean thin = length / total < THIN;
        if (!thin || (start - stretchEnd) / total >= THIN || (stretchEnd - stretchStart) / total >= WIDEST_STRETCH) {
            closeStretch();
        }
        if (!thin) {
            draw(start, length, look.get());
        } else if (stretchCount++ == 0) {
            stretchStart = start;
            stretchEnd = start + length;
            firstInStretch = look.get();
        } else {
            stretchEnd = Math.max(stretchEnd, start + length);
        }
    }

    List<Segment> segments() {
        closeStretch();
        return segments;
    }

    private void closeStretch() {
        Look first = firstInStretch;
        if (first != null) {
            String label = Numbers.count(stretchCount, noun);
            long length = stretchEnd - stretchStart;
            String tip = label + ", " + unit.show(length) + " together. The first:\n" + first.tip();
            draw(stretchStart, length, stretchCount == 1 ? first : new Look("many", label, tip, 0));
        }
        firstInStretch = null;
        stretchCount = 0;
    }

    private void draw(long start, long length, Look look) {
        segments.add(new Segment(percent(start / total), percent(length / total), look));
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
