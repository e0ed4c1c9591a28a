package org.splitlab.formats.jdbc.splitting;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.splitting.TablePlan.Method;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;

/** Finds bounds for a key that may have ties, NULLs and no index, from one pass in which the database groups and sorts it. */
record KeyHistogram(Session session, ResolvedSelection source, SplitKey key) {
    /** With this many sampled rows a map, its share is off by 4% as a rule, and by 25% as good as never. */
    private static final int SAMPLE_PER_MAP = 600;

    private static final int MIN_SAMPLE = 50_000;

    /** Neighbouring keys are merged into about this many runs a map, which bounds the memory. */
    private static final int RUNS_PER_MAP = 50;

    SplitBoundaries balanced(long rows, int maps) throws SQLException {
        long wanted = Math.max(MIN_SAMPLE, (long) SAMPLE_PER_MAP * maps);
        Sql sample = rows > 2 * wanted ? session.dialect().sample(session, wanted / (double) rows) : Sql.EMPTY;
        long runWeight = (sample.isEmpty() ? rows : wanted) / Math.max(MIN_SAMPLE / 10, RUNS_PER_MAP * maps);
        // NULLs come first, wherever the database sorts them, since the first range owns them.
        List<List<Bound>> firstKeys = new ArrayList<>(List.of(List.of()));
        List<Long> weights = new ArrayList<>(List.of(0L));
        try (ResultSet group = groups(sample)) {
            while (group.next()) {
                List<Bound> position = key.read(group);
                long weight = count(group);
                int run = position.isEmpty() ? 0 : weights.size() - 1;
                if (!position.isEmpty() && (run == 0 || weights.get(run) + weight > runWeight)) {
                    firstKeys.add(position);
                    weights.add(weight);
                } else {
                    weights.set(run, weights.get(run) + weight);
                }
            }
        }
        if (weights.get(0) == 0 && weights.size() > 1) {
            firstKeys.remove(0);
            weights.remove(0);
        }
        return cut(
                sample.isEmpty() ? Method.ALL_KEYS : Method.SAMPLED_KEYS,
                firstKeys,
                weights.stream().mapToLong(Long::longValue).toArray(),
                rows,
                maps);
    }

    private static SplitBoundaries cut(
            Method method, List<List<Bound>> firstKeys, long[] weights, long rows, int maps) {
        int[] firstRuns = SplitPoints.balanced(weights, maps);
        Arrays.parallelPrefix(weights, Long::sum);
        double scale = rows / (double) Math.max(1, weights[weights.length - 1]);
        return new SplitBoundaries(
                method,
                Arrays.stream(firstRuns).skip(1).mapToObj(firstKeys::get).toList(),
                Arrays.stream(firstRuns)
                        .mapToLong(run -> run == 0 ? 0 : Math.round(weights[run - 1] * scale))
                        .toArray());
    }

    /** The keys of the rows at these offsets, which only a key without ties or NULLs can tell. */
    SplitBoundaries atOffsets(long[] starts) throws SQLException, InputException {
        List<List<Bound>> cuts = new ArrayList<>();
        try (ResultSet group = groups(Sql.EMPTY)) {
            for (long offset = 0; group.next(); offset++) {
                List<Bound> position = key.read(group);
                if (position.isEmpty() || count(group) > 1) {
                    throw new InputException("Offsets need a total order, but " + source + " has no primary key, and "
                            + key.order() + (position.isEmpty() ? " has NULLs" : " has ties")
                            + ". Use --split-mode balanced, or --split-by columns that are unique together.");
                }
                if (cuts.size() + 1 < starts.length && offset == starts[cuts.size() + 1]) {
                    cuts.add(position);
                }
            }
        }
        return new SplitBoundaries(Method.ALL_KEYS, cuts, Arrays.copyOf(starts, cuts.size() + 1));
    }

    private ResultSet groups(Sql sample) throws SQLException {
        return session.query(source.select(key.values() + ", COUNT(*)", sample)
                .plus(" GROUP BY " + key.order() + " ORDER BY " + key.order()));
    }

    private long count(ResultSet group) throws SQLException {
        return group.getLong(key.columns().size() + 1);
    }
}
