package org.splitlab.mapcounts.tables;

import static org.splitlab.messages.Numbers.count;

import java.math.BigInteger;
import java.util.List;

/** The rule of {@code db-minmax}, with one table's bounds in it. */
final class MinMaxSteps {
    private MinMaxSteps() {}

    static List<String> of(String key, List<String> bounds, int asked, int maps) {
        String step =
                "step = (MAX - MIN) / maps asked for = (" + bounds.get(1) + " - " + bounds.get(0) + ") / " + asked;
        if (bounds.stream().allMatch(bound -> bound.matches("-?\\d+"))) {
            BigInteger range = new BigInteger(bounds.get(1)).subtract(new BigInteger(bounds.get(0)));
            step += ", which for an integer key is rounded down to "
                    + range.divide(BigInteger.valueOf(asked)).max(BigInteger.ONE);
        }
        return List.of(
                "It asks the database for MIN and MAX of " + key + ", and looks at no other row.",
                step + ".",
                "It steps from MIN until it passes MAX, and what is left over is one more range: " + count(maps, "map")
                        + ". The ranges are equal in keys, not in rows.");
    }
}
