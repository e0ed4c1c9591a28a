package org.splitlab.mapcounts.tables;

import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.count;
import static org.splitlab.mapcounts.Value.number;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat.DBInputSplit;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Coverage.Cause;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Step;

/** {@code DBInputFormat}, whose maps read by LIMIT and OFFSET. */
public final class OffsetFormat extends BuiltInTableFormat {
    public OffsetFormat() {
        super("db-offset", "org.apache.hadoop.mapreduce.lib.db.DBInputFormat");
    }

    @Override
    void setQueries(Configuration conf, Queries queries) throws IOException, SQLException {
        List<String> key = queries.key();
        String order = key.isEmpty() ? "" : " ORDER BY " + String.join(", ", key);
        conf.set(DBConfiguration.INPUT_QUERY, queries.select(queries.columns(), Queries.ALL_ROWS) + order);
        conf.set(DBConfiguration.INPUT_COUNT_QUERY, queries.select("COUNT(*)", Queries.ALL_ROWS));
    }

    @Override
    DBInputFormat<HashedRow> newInputFormat(Connection open) {
        return new DBInputFormat<>() {
            @Override
            public Connection createConnection() {
                return open;
            }
        };
    }

    @Override
    protected Explanation measure(Job job, Queries queries, long rows) throws IOException, SQLException {
        Configuration conf = job.getConfiguration();
        long started = System.nanoTime();
        List<DBInputSplit> made =
                getSplits(job).stream().map(DBInputSplit.class::cast).toList();
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        String query = conf.getRaw(DBConfiguration.INPUT_QUERY);
        List<Split> splits = new ArrayList<>();
        for (DBInputSplit split : made) {
            splits.add(Split.ofRows(
                    split.getLength(), query + " LIMIT " + split.getLength() + " OFFSET " + split.getStart()));
        }
        int maps = requestedMaps(conf);
        Coverage coverage = RowCoverage.ofOffsets(made, queries);
        if (coverage.isExact() && maps > 1 && rows >= maps && (queries.key().isEmpty() || queries.keyHasDuplicates())) {
            coverage = Coverage.ofRows(0, 0, queries.key().isEmpty() ? Cause.NO_KEY : Cause.DUPLICATE_KEYS);
        }
        List<Step> steps = List.of(
                formula(
                        "rows per map",
                        number(rows / maps),
                        "floor({COUNT(*)} / {requested maps})",
                        number(rows),
                        number(maps)),
                note(
                        "It makes exactly the requested maps, even empty ones. The last also takes the remainder, {}.",
                        count(rows % maps, "row")),
                note("Each map runs the whole query and skips to its OFFSET, so the database reads every row "
                        + "for the last map."));
        return Explanation.of(new Plan(this, splits, coverage, OptionalDouble.empty(), time), steps, List.of(), conf);
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(SearchRange.exactly(Setting.JOB_MAPS.at(wantedMaps)));
    }
}
