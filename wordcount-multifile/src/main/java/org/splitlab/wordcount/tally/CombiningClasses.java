package org.splitlab.wordcount.tally;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/** Unicode's canonical combining classes. The JDK doesn't tell a mark's class, but shows by its reordering how two compare. */
final class CombiningClasses {
    static final int STARTER = 0;

    private static final int FIRST_MARK = 0x300;
    private static final int MARK_OF_LOWEST_CLASS = 0x334;
    private static final int MARK_OF_HIGHEST_CLASS = 0x345;

    private final Map<Integer, Integer> byCodePoint = new HashMap<>();
    private final NavigableSet<Integer> inOrder =
            new TreeSet<>((left, right) -> belongsAfter(left, right) ? 1 : belongsAfter(right, left) ? -1 : 0);

    /** For a code point in NFD: {@link #STARTER}, or one mark that stands for all of its class. */
    int of(int point) {
        return point < FIRST_MARK ? STARTER : byCodePoint.computeIfAbsent(point, this::find);
    }

    /** The classes met so far, from the lowest up. */
    Iterable<Integer> inOrder() {
        return inOrder;
    }

    private int find(int point) {
        if (!belongsAfter(point, MARK_OF_LOWEST_CLASS) && !belongsAfter(MARK_OF_HIGHEST_CLASS, point)) {
            return STARTER;
        }
        inOrder.add(point);
        return Objects.requireNonNull(inOrder.floor(point));
    }

    private static boolean belongsAfter(int first, int second) {
        return !Normalizer.isNormalized(Character.toString(first) + Character.toString(second), Normalizer.Form.NFD);
    }
}
