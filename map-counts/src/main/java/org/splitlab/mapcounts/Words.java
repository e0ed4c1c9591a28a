package org.splitlab.mapcounts;

import java.util.List;
import java.util.function.Function;
import org.splitlab.messages.Numbers;

/** How explanations write their sizes and lists. */
public final class Words {
    private static final int EXAMPLES = 3;
    private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB");

    private Words() {}

    /** A size that a reader can do sums with: exact, and in a larger unit only where that loses nothing. */
    public static String exactBytes(long bytes) {
        int power = bytes == 0 ? 0 : Math.min(UNITS.size() - 1, Long.numberOfTrailingZeros(bytes) / 10);
        return Numbers.grouped(bytes >> (10 * power)) + " " + UNITS.get(power);
    }

    /** The first few items by name, and how many more there are. */
    public static <T> String some(List<T> items, Function<T, String> name) {
        String first =
                String.join(", ", items.stream().limit(EXAMPLES).map(name).toList());
        return items.size() <= EXAMPLES ? first : first + " and " + Numbers.grouped(items.size() - EXAMPLES) + " more";
    }
}
