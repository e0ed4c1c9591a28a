package org.splitlab.mapcounts.tables;

import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.count;

import java.io.IOException;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.db.DBSplitter;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat.DataDrivenDBInputSplit;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Step;

/** {@code DataDrivenDBInputFormat}, which takes equal steps from the key's MIN to its MAX. */
public final class MinMaxFormat extends BuiltInTableFormat {
    public MinMaxFormat() {
        super("db-minmax", "org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat");
    }

    @Override
    void setQueries(Configuration conf, Queries queries) throws IOException, SQLException {
        conf.set(
                DBConfiguration.INPUT_QUERY,
                queries.select(queries.columns(), Sql.of(DataDrivenDBInputFormat.SUBSTITUTE_TOKEN)));
        List<String> key = queries.key();
        if (!key.isEmpty()) {
            conf.set(DBConfiguration.INPUT_ORDER_BY_PROPERTY, key.get(0));
            conf.set(DBConfiguration.INPUT_BOUNDING_QUERY, queries.boundsQuery(key.get(0)));
        } else if (requestedMaps(conf) > 1) {
            throw new PlanningException("It needs a column to split by, and there is no primary key. Name one with "
                    + DBConfiguration.INPUT_ORDER_BY_PROPERTY + ".");
        }
    }

    @Override
    DBInputFormat<HashedRow> newInputFormat(Connection open) {
        return new DataDrivenDBInputFormat<>() {
            @Override
            public Connection createConnection() {
                return open;
            }

            @Override
            protected @Nullable DBSplitter getSplitter(int type) {
                DBSplitter splitter = super.getSplitter(type);
                return splitter == null ? null : new GuardedSplitter(splitter);
            }
        };
    }

    @Override
    protected Explanation measure(Job job, Queries queries, long rows) throws IOException, SQLException {
        long started = System.nanoTime();
        List<Sql> ranges = getSplits(job).stream()
                .map(DataDrivenDBInputSplit.class::cast)
                .map(split -> Sql.of("( " + split.getLowerClause() + " ) AND ( " + split.getUpperClause() + " )"))
                .toList();
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        Plan plan = planOfRanges(ranges, i -> queries.select(queries.columns(), ranges.get(i)), queries, time);
        Configuration conf = job.getConfiguration();
        return Explanation.of(plan, steps(queries, requestedMaps(conf), plan.maps()), List.of(), conf);
    }

    private static List<Step> steps(Queries queries, int requested, int maps) throws IOException, SQLException {
        if (requested == 1) {
            return List.of(note("One map is requested, so it reads every row and no bounds are needed."));
        }
        String key = queries.key().get(0);
        List<String> bounds = queries.bounds(key);
        // A note, since the bounds may be dates or text.
        String step =
                "step = (MAX - MIN) / requested maps = (" + bounds.get(1) + " - " + bounds.get(0) + ") / " + requested;
        if (bounds.stream().allMatch(bound -> bound.matches("-?\\d+"))) {
            BigInteger range = new BigInteger(bounds.get(1)).subtract(new BigInteger(bounds.get(0)));
            step += ", which for an integer key is rounded down to "
                    + range.divide(BigInteger.valueOf(requested)).max(BigInteger.ONE);
        }
        return List.of(
                note("It asks the database only for the MIN and MAX of " + key + "."),
                note(step + "."),
                note(
                        "Each step from MIN is one split, until MAX is reached: {}. The splits span equal ranges "
                                + "of keys, which may hold very different numbers of rows.",
                        count(maps, "map")));
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(SearchRange.requestedMaps(wantedMaps));
    }
}
