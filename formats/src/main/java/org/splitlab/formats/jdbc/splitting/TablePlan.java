package org.splitlab.formats.jdbc.splitting;

import java.util.List;

/**
 * The splits of a source, and how they were found.
 *
 * @param rows the source's rows when it was planned
 * @param mapsAsked the most splits that there could have been
 * @param key the names of the columns that it is split by
 * @param notices what the user should know, such as why there are fewer maps than asked for
 */
public record TablePlan(
        long rows, int mapsAsked, List<String> key, Method method, List<RangeSplit> splits, List<String> notices) {
    static TablePlan unsplit(
            ResolvedSelection source, long rows, int mapsAsked, List<String> key, List<String> notices) {
        return new TablePlan(rows, mapsAsked, key, Method.UNSPLIT, List.of(source.unsplit(rows)), notices);
    }

    /** How the bounds were found. */
    public enum Method {
        UNSPLIT("no bounds were needed", true),
        DENSE_KEY("the primary key has almost no gaps, so the bounds are equal steps from MIN to MAX", false),
        INDEX_WALK("the database walked the primary key once, and returned the key at each split boundary", true),
        ALL_KEYS(
                "the database counted and sorted the keys, and the bounds make the splits as even as ties allow", true),
        SAMPLED_KEYS("the database sorted a sample of the keys, and the bounds divide the sample evenly", false);

        private final String description;
        private final boolean exact;

        Method(String description, boolean exact) {
            this.description = description;
            this.exact = exact;
        }

        public String description() {
            return description;
        }

        /** Whether a split's length is its number of rows, and not an estimate. */
        public boolean isExact() {
            return exact;
        }
    }
}
