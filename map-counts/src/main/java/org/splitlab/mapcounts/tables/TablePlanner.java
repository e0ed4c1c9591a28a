package org.splitlab.mapcounts.tables;

import static org.splitlab.jobs.Figures.count;
import static org.splitlab.jobs.Figures.grouped;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat.DBInputSplit;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat.DataDrivenDBInputSplit;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.RangeSplit;
import org.splitlab.formats.jdbc.Sql;
import org.splitlab.formats.jdbc.TablePlan;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Split;

/** Asks one database format for its splits, and the database for the rows in each. */
final class TablePlanner {
    private final Format format;
    private final Job job;
    private final Queries queries;
    private final List<Split> splits = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private Duration planningTime = Duration.ZERO;

    /** Sets the job up to read with this format. */
    TablePlanner(Format format, Job job, Queries queries) throws IOException, SQLException {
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
        StockTableFormat.use(job, format, queries);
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
                ? BalancedDBInputFormat.plan(job).splits().size()
                : stockSplits().size();
    }

    Plan plan(long rows) throws IOException, SQLException {
        Coverage coverage =
                switch (format) {
                    case DB_OFFSET -> byOffset(rows);
                    case DB_MINMAX -> byMinAndMax(rows);
                    default -> balanced();
                };
        return new Plan(format, splits, coverage, OptionalDouble.empty(), planningTime);
    }

    private Coverage byOffset(long rows) throws IOException, SQLException {
        String query = job.getConfiguration().getRaw(DBConfiguration.INPUT_QUERY);
        for (InputSplit made : stockSplits()) {
            DBInputSplit split = (DBInputSplit) made;
            splits.add(Split.ofRows(
                    split.getLength(), query + " LIMIT " + split.getLength() + " OFFSET " + split.getStart()));
        }
        steps.add("rows for each map = COUNT(*) / maps asked for = " + grouped(rows) + " / " + asked() + " = "
                + grouped(rows / asked()) + ", rounded down. The last map also takes the other "
                + grouped(rows % asked()) + ".");
        steps.add("It makes exactly the maps asked for, even empty ones. Each runs the whole query and skips to its "
                + "OFFSET, so the last map does the work of all.");
        if (asked() == 1 || rows < asked() || (!queries.key().isEmpty() && !queries.keyHasTies())) {
            return Coverage.EXACT;
        }
        return new Coverage(
                0,
                0,
                List.of((queries.key().isEmpty() ? "There is no key to order by" : "The key has ties")
                        + ", so each map may see the rows in another order, and lose some and read others twice."));
    }

    private Coverage byMinAndMax(long rows) throws IOException, SQLException {
        List<String> ranges = new ArrayList<>();
        long read = 0;
        for (InputSplit made : stockSplits()) {
            DataDrivenDBInputSplit split = (DataDrivenDBInputSplit) made;
            Sql range = Sql.of("( " + split.getLowerClause() + " ) AND ( " + split.getUpperClause() + " )");
            long inRange = queries.count(range);
            splits.add(Split.ofRows(inRange, queries.select(queries.columns(), range)));
            ranges.add(range.toString());
            read += inRange;
        }
        if (asked() == 1) {
            steps.add("One map is asked for, so it reads every row and no bounds are needed.");
        } else {
            String key = queries.key().get(0);
            steps.addAll(MinMaxSteps.of(key, queries.bounds(key), asked(), splits.size()));
        }
        long reached = ranges.isEmpty() ? 0 : queries.count(Sql.of("(" + String.join(" OR ", ranges) + ")"));
        List<String> flags = new ArrayList<>();
        if (reached < rows) {
            flags.add("Leaves out " + count(rows - reached, "row") + " whose key is NULL or in none of its ranges.");
        }
        if (read > reached) {
            flags.add("Reads " + count(read - reached, "row") + " too many, since its ranges overlap.");
        }
        return new Coverage(rows - reached, read - reached, flags);
    }

    private Coverage balanced() throws IOException, SQLException {
        long started = System.nanoTime();
        TablePlan plan = BalancedDBInputFormat.plan(job);
        planningTime = Duration.ofNanos(System.nanoTime() - started);
        for (RangeSplit split : plan.splits()) {
            long rows = plan.method().isExact() ? split.getLength() : queries.count(split.condition());
            splits.add(Split.ofRows(rows, queries.source().select(split).toString()));
        }
        steps.add("rows for each map = COUNT(*) / maps asked for = " + grouped(plan.rows()) + " / " + plan.mapsAsked()
                + " = about " + grouped(plan.rows() / plan.mapsAsked()) + ". It makes no empty map.");
        steps.add((plan.key().isEmpty() ? "Without a key, " : "Splitting by " + String.join(", ", plan.key()) + ", ")
                + plan.method().description() + ".");
        steps.add("The outer ranges are open and the first takes NULL, so every row is in exactly one.");
        steps.addAll(plan.notices());
        return Coverage.EXACT;
    }

    private List<InputSplit> stockSplits() throws IOException {
        long started = System.nanoTime();
        List<InputSplit> made = new StockTableFormat().getSplits(job);
        planningTime = Duration.ofNanos(System.nanoTime() - started);
        return made;
    }

    private int asked() {
        return job.getConfiguration().getInt(Setting.JOB_MAPS.key(), 1);
    }
}
