package org.splitlab.mapcounts;

/**
 * A plan's maps, counted.
 *
 * @param idle those of them that are known to read no row group or stripe
 */
public record MapTotals(int maps, int idle) {
    public int working() {
        return maps - idle;
    }
}
