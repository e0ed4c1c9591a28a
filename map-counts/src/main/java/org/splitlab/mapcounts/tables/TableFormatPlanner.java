package org.splitlab.mapcounts.tables;

import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat.DBInputSplit;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat.DataDrivenDBInputSplit;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Split;

/** Asks one database format for its splits, and the database for the rows in each. */
final class TableFormatPlanner {
    private final Format format;
    private final Job job;
    private final Queries queries;
    private final List<Split> splits = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private Duration planningTime = Duration.ZERO;

    /** Sets the job up to read with this format. */
    TableFormatPlanner(Format format, Job job, Queries queries) throws IOException, SQLException {
        this.format = format;
        this.job = job;
        this.queries = queries;
        Configuration conf = job.getConfiguration();
        new DBConfiguration(conf).setInputClass(HashedRow.class);
        if (format == Format.DB_BALANCED) {
            job.setInputFormatClass(BalancedDBInputFormat.class);
            return;
        }
        Setting.JOB_MAPS.check(conf);
        if (asked() < 1 || asked() > JdbcSettings.MAX_MAPS) {
            throw new PlanningException("A table takes from 1 to " + count(JdbcSettings.MAX_MAPS, "map") + ", not "
                    + grouped(asked()) + ".");
        }
        if (format == Format.DB_MINMAX && asked() > 1 && queries.key().isEmpty()) {
            throw new PlanningException("It needs a column to split by, and there is no primary key. Add --split-by.");
        }
        BuiltInTableFormat.use(job, format, queries);
    }

    Job job() {
        return job;
    }

    /** The rule with this table's numbers in it, once it has been {@linkplain #plan planned}. */
    List<String> steps() {
        return steps;
    }

    int countMaps() throws IOException {
        return format == Format.DB_BALANCED
                ? TablePlanner.checkedPlan(job.getConfiguration()).splits().size()
                : stockSplits().size();
    }

    Plan plan(long rows) throws IOException, SQLException {
        Coverage coverage =
                switch (format) {
                    case DB_OFFSET -> byOffset(rows);
                    case DB_MINMAX -> byMinAndMax();
                    default -> balanced();
                };
        return new Plan(format, splits, coverage, OptionalDouble.empty(), planningTime);
    }

    private Coverage byOffset(long rows) throws IOException, SQLException {
        String query = job.getConfiguration().getRaw(DBConfiguration.INPUT_QUERY);
        List<DBInputSplit> made =
                stockSplits().stream().map(DBInputSplit.class::cast).toList();
        for (DBInputSplit split : made) {
            splits.add(Split.ofRows(
                    split.getLength(), query + " LIMIT " + split.getLength() + " OFFSET " + split.getStart()));
        }
        steps.add("rows for each map = COUNT(*) / maps asked for = " + grouped(rows) + " / " + asked() + " = "
                + grouped(rows / asked()) + ", rounded down. The last map also takes the other "
                + grouped(rows % asked()) + ".");
        steps.add("It makes exactly the maps asked for, even empty ones. Each runs the whole query and skips to its "
                + "OFFSET, so the last map does the work of all.");
        Coverage measured = RowCoverage.ofOffsets(made, queries);
        if (!measured.flags().isEmpty()
                || asked() == 1
                || rows < asked()
                || (!queries.key().isEmpty() && !queries.keyHasTies())) {
            return measured;
        }
        return new Coverage(
                0,
                0,
                List.of((queries.key().isEmpty() ? "There is no key to order by" : "The key has ties")
                        + ", so each map may see the rows in another order, and lose some and read others twice."));
    }

    private Coverage byMinAndMax() throws IOException, SQLException {
        List<Sql> ranges = stockSplits().stream()
                .map(DataDrivenDBInputSplit.class::cast)
                .map(split -> Sql.of("( " + split.getLowerClause() + " ) AND ( " + split.getUpperClause() + " )"))
                .toList();
        Coverage coverage = measure(ranges, index -> queries.select(queries.columns(), ranges.get(index)));
        if (asked() == 1) {
            steps.add("One map is asked for, so it reads every row and no bounds are needed.");
        } else {
            String key = queries.key().get(0);
            steps.addAll(MinMaxSteps.of(key, queries.bounds(key), asked(), splits.size()));
        }
        return coverage;
    }

    private Coverage balanced() throws IOException, SQLException {
        long started = System.nanoTime();
        TablePlan plan = TablePlanner.checkedPlan(job.getConfiguration());
        planningTime = Duration.ofNanos(System.nanoTime() - started);
        Coverage coverage = measure(
                plan.splits().stream().map(RangeSplit::condition).toList(),
                index -> queries.source().select(plan.splits().get(index)).toString());
        if (splits.size() > 1) {
            steps.add(
                    "rows for each map = COUNT(*) / maps asked for = " + grouped(plan.rows()) + " / " + plan.mapsAsked()
                            + " = about " + grouped(plan.rows() / plan.mapsAsked()) + ". It makes no empty map.");
            steps.add("Splitting by " + String.join(", ", plan.key()) + ", "
                    + plan.method().description() + ".");
            steps.add("The first and last splits are unbounded, and NULL keys go to the first map.");
        } else {
            steps.add("One map reads every row, so no bounds are needed.");
        }
        steps.addAll(plan.notices());
        return coverage;
    }

    /** Adds a split for each range, with the rows that the database counts in it. */
    private Coverage measure(List<Sql> ranges, IntFunction<String> query) throws IOException, SQLException {
        RowCoverage measured = RowCoverage.of(ranges, queries);
        for (int i = 0; i < ranges.size(); i++) {
            splits.add(Split.ofRows(measured.rows().get(i), query.apply(i)));
        }
        return measured.coverage();
    }

    private List<InputSplit> stockSplits() throws IOException {
        long started = System.nanoTime();
        List<InputSplit> made = new BuiltInTableFormat().getSplits(job);
        planningTime = Duration.ofNanos(System.nanoTime() - started);
        return made;
    }

    private int asked() {
        return job.getConfiguration().getInt(Setting.JOB_MAPS.key(), 1);
    }
}
