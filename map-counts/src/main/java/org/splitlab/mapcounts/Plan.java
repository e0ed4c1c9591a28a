package org.splitlab.mapcounts;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    /** The same plan with these {@link Coverage#remarks}. */
    public Plan with(List<String> remarks) {
        return new Plan(format, splits, coverage.with(remarks), localShare, planningTime);
    }

    public int idleMaps() {
        return (int) splits.stream().filter(Split::isIdle).count();
    }

    /** The row groups or stripes and the rows of all its splits whose footers are known, if there are any. */
    public Optional<SplitRows> rows() {
        return splits.stream().map(Split::rows).filter(Objects::nonNull).reduce(SplitRows::plus);
    }

    /** Whether its splits come from a node, a rack and a final pass. */
    public boolean isPackedInPasses() {
        return !splits.isEmpty() && !splits.get(0).pass().isEmpty();
    }

    public long splitsFrom(String pass) {
        return splits.stream().filter(split -> split.pass().equals(pass)).count();
    }
}
