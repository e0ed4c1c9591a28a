package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.PlannedJob;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.NamedFormat;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.ScratchRun;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Unit;

/** A format that reads a table, as {@link HashedRow}s. Each plan has a connection of its own. */
public abstract class TableFormat extends NamedFormat {
    private interface Work<T> {
        T with(Job job, Queries queries) throws IOException, SQLException;
    }

    protected TableFormat(String label, String className, Setting... settings) {
        super(label, className, Unit.ROWS, settings);
    }

    /** Gives the job its InputFormat, and refuses what that would fail on without a reason. */
    protected abstract void setInput(Job job, Queries queries) throws IOException, SQLException;

    protected abstract List<? extends InputSplit> getSplits(Job job) throws IOException;

    /** Plans, and asks the database for the rows in each split. */
    protected abstract Explanation measure(Job job, Queries queries, long rows) throws IOException, SQLException;

    @Override
    public final Plan plan(Source source, Configuration conf) throws IOException {
        return explain(source, conf).plan();
    }

    @Override
    public final int countMaps(Source source, Configuration conf) throws IOException {
        return connected(source, conf, (job, queries) -> getSplits(job).size());
    }

    @Override
    public final Explanation explain(Source source, Configuration conf) throws IOException {
        return connected(source, conf, (job, queries) -> measure(job, queries, source.size()));
    }

    @Override
    public final Run run(Source source, Configuration conf, JobProgress progress)
            throws IOException, InterruptedException {
        Job job = connected(source, conf, (prepared, queries) -> prepared);
        job.setJobName("splitlab compare " + label());
        job.setJarByClass(HashedRow.class);
        job.setMapperClass(HashedRow.HashMapper.class);
        job.setOutputKeyClass(LongWritable.class);
        job.setOutputValueClass(NullWritable.class);
        job.setNumReduceTasks(0);
        job.setSpeculativeExecution(false);
        Job planned = new PlannedJob(job, getSplits(job));
        return ScratchRun.of(planned, progress, (line, output) -> output.add(Long.parseLong(line.toString()), 1));
    }

    @Override
    public String whyNoMoreMaps() {
        return "The key has too few distinct values.";
    }

    /** A plan with a split for each range of keys, whose rows the database counts. */
    protected final Plan planOfRanges(List<Sql> ranges, IntFunction<String> query, Queries queries, Duration time)
            throws IOException, SQLException {
        RowCoverage measured = RowCoverage.of(ranges, queries);
        List<Split> splits = new ArrayList<>();
        for (int i = 0; i < ranges.size(); i++) {
            splits.add(Split.ofRows(measured.rows().get(i), query.apply(i)));
        }
        return new Plan(this, splits, measured.coverage(), OptionalDouble.empty(), time);
    }

    private <T> T connected(Source source, Configuration conf, Work<T> work) throws IOException {
        Job job = ((TableSource) source).newJob(settings(), conf);
        new DBConfiguration(job.getConfiguration()).setInputClass(HashedRow.class);
        try (Queries queries = new Queries(job.getConfiguration())) {
            setInput(job, queries);
            return work.with(job, queries);
        } catch (SQLException e) {
            throw new PlanningException(Causes.describe(SqlFailures.onRead(e, job.getConfiguration())), e);
        } catch (IOException | RuntimeException e) {
            throw new PlanningException(Causes.describe(e), e);
        }
    }
}
