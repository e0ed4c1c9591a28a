package org.splitlab.mapcounts;

import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What one format's {@code getSplits} returned, in its order. Hadoop starts the largest splits first.
 *
 * @param localShare of the bytes, from 0 to 1, if each map ran on the node that holds most of its split
 * @param planningTime spent in {@code getSplits}; the listing, which all formats share, is not in it
 */
public record Plan(
        Format format, List<Split> splits, Coverage coverage, OptionalDouble localShare, Duration planningTime) {
    public int maps() {
        return splits.size();
    }

    /** Whether its splits come from a node, a rack and a final pass. */
    public boolean isPackedInPasses() {
        return !splits.isEmpty() && !splits.get(0).pass().isEmpty();
    }

    public long splitsFrom(String pass) {
        return splits.stream().filter(split -> split.pass().equals(pass)).count();
    }
}
