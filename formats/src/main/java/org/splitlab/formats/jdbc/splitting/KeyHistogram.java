package org.splitlab.formats.jdbc.splitting;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.splitting.TablePlan.Method;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** Finds bounds for a key that may have ties, NULLs and no index, from one pass in which the database groups and sorts it. */
record KeyHistogram(Session session, ResolvedSelection source, SplitKey key) {
    /** With this many sampled rows a map, its share is typically off by 4%, and almost never by 25%. */
    private static final int SAMPLE_PER_MAP = 600;

    private static final int MIN_SAMPLE = 50_000;

    /** Neighbouring keys are merged into about this many buckets a map, which bounds the memory. */
    private static final int BUCKETS_PER_MAP = 50;

    SplitBoundaries balanced(long rows, int maps) throws SQLException {
        long wanted = Math.max(MIN_SAMPLE, (long) SAMPLE_PER_MAP * maps);
        Sql sample = rows > 2 * wanted ? session.dialect().sampleCondition(session, wanted / (double) rows) : Sql.EMPTY;
        long bucketWeight = (sample.isEmpty() ? rows : wanted) / Math.max(MIN_SAMPLE / 10, BUCKETS_PER_MAP * maps);
        // NULLs come first, wherever the database sorts them, since NULL keys go to the first map.
        List<List<Bound>> firstKeys = new ArrayList<>(List.of(List.of()));
        List<Long> weights = new ArrayList<>(List.of(0L));
        try (ResultSet group = groups(sample)) {
            while (group.next()) {
                List<Bound> position = key.read(group);
                long weight = count(group);
                int bucket = position.isEmpty() ? 0 : weights.size() - 1;
                if (!position.isEmpty() && (bucket == 0 || weights.get(bucket) + weight > bucketWeight)) {
                    firstKeys.add(position);
                    weights.add(weight);
                } else {
                    weights.set(bucket, weights.get(bucket) + weight);
                }
            }
        }
        if (weights.get(0) == 0 && weights.size() > 1) {
            firstKeys.remove(0);
            weights.remove(0);
        }
        return toBoundaries(
                sample.isEmpty() ? Method.ALL_KEYS : Method.SAMPLED_KEYS,
                firstKeys,
                weights.stream().mapToLong(Long::longValue).toArray(),
                rows,
                maps);
    }

    private static SplitBoundaries toBoundaries(
            Method method, List<List<Bound>> firstKeys, long[] weights, long rows, int maps) {
        int[] firstBuckets = SplitPoints.balanced(weights, maps);
        Arrays.parallelPrefix(weights, Long::sum);
        double scale = rows / (double) Math.max(1, weights[weights.length - 1]);
        return new SplitBoundaries(
                method,
                Arrays.stream(firstBuckets).skip(1).mapToObj(firstKeys::get).toList(),
                Arrays.stream(firstBuckets)
                        .mapToLong(bucket -> bucket == 0 ? 0 : Math.round(weights[bucket - 1] * scale))
                        .toArray());
    }

    /** The keys of the rows at these offsets, which only a key without ties or NULLs can tell. */
    SplitBoundaries atOffsets(long[] starts) throws SQLException, InputException {
        List<List<Bound>> boundaries = new ArrayList<>();
        try (ResultSet group = groups(Sql.EMPTY)) {
            for (long offset = 0; group.next(); offset++) {
                List<Bound> position = key.read(group);
                if (position.isEmpty() || count(group) > 1) {
                    throw new InputException("Offsets need a total order, but " + source + " has no primary key, and "
                            + key.order() + (position.isEmpty() ? " has NULLs" : " has ties")
                            + ". Use " + JdbcSettings.SPLIT_MODE
                            + "=balanced, or name columns that are unique together with "
                            + DBConfiguration.INPUT_ORDER_BY_PROPERTY + ".");
                }
                if (boundaries.size() + 1 < starts.length && offset == starts[boundaries.size() + 1]) {
                    boundaries.add(position);
                }
            }
        }
        return new SplitBoundaries(Method.ALL_KEYS, boundaries, Arrays.copyOf(starts, boundaries.size() + 1));
    }

    private ResultSet groups(Sql sample) throws SQLException {
        return session.query(source.select(key.values() + ", COUNT(*)", sample)
                .plus(" GROUP BY " + key.order() + " ORDER BY " + key.order()));
    }

    private long count(ResultSet group) throws SQLException {
        return group.getLong(key.columns().size() + 1);
    }
}
