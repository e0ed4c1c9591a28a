package org.splitlab.formats.jdbc.splitting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SplitPointsTest {
    @Property(tries = 500, seed = "1")
    void noOtherBoundariesGiveALighterHeaviestPart(
            @ForAll @Size(min = 1, max = 9) List<@LongRange(min = 1, max = 30) Long> items,
            @ForAll @IntRange(min = 1, max = 6) int wanted) {
        long[] weights = items.stream().mapToLong(Long::longValue).toArray();
        int[] starts = SplitPoints.balanced(weights, wanted);

        assertThat(starts)
                .hasSize(Math.min(wanted, weights.length))
                .startsWith(0)
                .isSorted()
                .doesNotHaveDuplicates();
        long heaviest = IntStream.range(0, starts.length)
                .mapToLong(
                        i -> Arrays.stream(weights, starts[i], i + 1 < starts.length ? starts[i + 1] : weights.length)
                                .sum())
                .max()
                .orElseThrow();
        assertThat(heaviest).isEqualTo(lightest(weights, 0, starts.length));
    }

    @Test
    void evenPartsDifferByOneAtMost() {
        assertThat(SplitPoints.even(11, 4)).containsExactly(0, 2, 5, 8);
        assertThat(SplitPoints.even(Long.MAX_VALUE, 2)).containsExactly(0, Long.MAX_VALUE / 2);
        assertThat(SplitPoints.balanced(new long[] {1, 1, 1, 1, 1, 1, 1, 1, 1}, 4))
                .containsExactly(0, 2, 4, 6);
    }

    @Test
    void theClassicLastPartTakesTheRest() {
        assertThat(SplitPoints.classic(11, 4)).containsExactly(0, 2, 4, 6);
    }

    /** Tries every way to split. */
    private static long lightest(long[] weights, int from, int parts) {
        if (parts == 1) {
            return Arrays.stream(weights, from, weights.length).sum();
        }
        return IntStream.rangeClosed(from, weights.length)
                .mapToLong(end -> Math.max(Arrays.stream(weights, from, end).sum(), lightest(weights, end, parts - 1)))
                .min()
                .orElseThrow();
    }
}
