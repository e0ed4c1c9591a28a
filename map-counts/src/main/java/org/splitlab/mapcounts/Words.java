package org.splitlab.mapcounts;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.splitlab.jobs.ByteSize;

/** How explanations write their numbers and lists. */
public final class Words {
    private static final int EXAMPLES = 3;

    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** As in {@code 1 map} or {@code 1,200 maps}. */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A size that a reader can do sums with: exact, and in a larger unit only where that loses nothing. */
    public static String exactBytes(long bytes) {
        long unit = Long.highestOneBit(bytes) >> (63 - Long.numberOfLeadingZeros(bytes)) % 10;
        return bytes > 0 && bytes % unit == 0 ? ByteSize.format(bytes) : number(bytes) + " B";
    }

    /** The first few items by name, and how many more there are. */
    public static <T> String some(List<T> items, Function<T, String> name) {
        String first =
                String.join(", ", items.stream().limit(EXAMPLES).map(name).toList());
        return items.size() <= EXAMPLES ? first : first + " and " + number(items.size() - EXAMPLES) + " more";
    }
}
