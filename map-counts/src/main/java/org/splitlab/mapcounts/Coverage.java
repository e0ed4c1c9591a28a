package org.splitlab.mapcounts;

import java.util.List;

/**
 * How far a plan falls short of reading all its input exactly once, in the format's {@link Unit}.
 *
 * @param flags the same in sentences, with names, and any risk that the numbers can't show
 */
public record Coverage(long leftOut, long readTwice, List<String> flags) {
    public static final Coverage EXACT = new Coverage(0, 0, List.of());
}
