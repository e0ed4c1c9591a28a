package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.dbimport.TableInput;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.ScratchRun;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.Numbers;

/** A table or a query. It is held still while it is open, as far as the database can, so all formats see one state. */
public final class TableSource implements Source {
    private static final List<Setting> CHANGEABLE = List.of(Setting.JOB_MAPS, Setting.TABLE_MAPS, Setting.SPLIT_MODE);

    private final Configuration opened;
    private final Configuration connected;
    private final Snapshot snapshot;
    private final String name;
    private final long rows;

    private interface Work<T> {
        T with(TableFormatPlanner planner) throws IOException, SQLException;
    }

    private TableSource(Configuration opened, Configuration connected, Snapshot snapshot, String name, long rows) {
        this.opened = opened;
        this.connected = connected;
        this.snapshot = snapshot;
        this.name = name;
        this.rows = rows;
    }

    public static TableSource open(TableInput input, Configuration given) throws IOException {
        Job job = Job.getInstance(given);
        input.configure(job);
        Configuration conf = job.getConfiguration();
        shareMaps(given, conf);
        Snapshot snapshot = Snapshot.hold(job);
        try (Queries queries = new Queries(conf)) {
            // A misspelt --split-by is the user's slip, and no finding about a format.
            queries.key();
            return new TableSource(
                    new JobConf(given), conf, snapshot, queries.source().toString(), queries.count(Queries.ALL_ROWS));
        } catch (SQLException e) {
            snapshot.close();
            throw SqlFailures.onRead(e, conf);
        } catch (IOException | RuntimeException e) {
            snapshot.close();
            throw e;
        }
    }

    /** {@code -m} sets only our format's key, and here it is meant for all three. */
    private static void shareMaps(Configuration given, Configuration conf) {
        String ours = Setting.TABLE_MAPS.key();
        String stock = Setting.JOB_MAPS.key();
        String maps = conf.get(ours);
        if (maps == null || maps.equals(given.get(ours))) {
            return;
        }
        if (Defaults.isGiven(given, stock) && maps.equals(given.get(stock))) {
            conf.set(ours, maps, stock);
        } else {
            conf.set(ours, maps, "--num-mappers");
            conf.set(stock, maps, "--num-mappers");
        }
    }

    @Override
    public String description() {
        return name + ", " + Numbers.count(rows, "row");
    }

    @Override
    public List<String> notices() {
        return List.of();
    }

    @Override
    public Unit unit() {
        return Unit.ROWS;
    }

    @Override
    public long size() {
        return rows;
    }

    @Override
    public List<LocatedFileStatus> files() {
        return List.of();
    }

    @Override
    public List<Format> formats() {
        return List.of(Format.DB_OFFSET, Format.DB_MINMAX, Format.DB_BALANCED);
    }

    @Override
    public boolean runnable() {
        return true;
    }

    @Override
    public Source sorted() {
        return this;
    }

    @Override
    public Plan plan(Format format, Configuration conf) throws IOException {
        return planning(format, conf, planner -> planner.plan(rows));
    }

    @Override
    public int countMaps(Format format, Configuration conf) throws IOException {
        return planning(format, conf, TableFormatPlanner::countMaps);
    }

    @Override
    public Explanation explain(Format format, Configuration conf) throws IOException {
        return planning(
                format,
                conf,
                planner -> Explanation.of(
                        this,
                        planner.plan(rows),
                        planner.steps(),
                        List.of(),
                        planner.job().getConfiguration()));
    }

    @Override
    public Run run(Format format, Configuration conf, JobProgress progress) throws IOException, InterruptedException {
        Job job = planning(format, conf, TableFormatPlanner::job);
        job.setJobName("splitlab compare " + format);
        job.setJarByClass(HashedRow.class);
        job.setMapperClass(HashedRow.HashMapper.class);
        job.setOutputKeyClass(LongWritable.class);
        job.setOutputValueClass(NullWritable.class);
        job.setNumReduceTasks(0);
        job.setSpeculativeExecution(false);
        return ScratchRun.of(job, progress, (line, answer) -> answer.add(Long.parseLong(line.toString()), 1));
    }

    @Override
    public OutputDigest unsplitAnswer(Configuration conf) throws IOException {
        try (Queries queries = new Queries(connected)) {
            return queries.everything();
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, connected);
        }
    }

    /** The names of the selected columns, as a query lists them. */
    public String columns() throws IOException {
        try (Queries queries = new Queries(connected)) {
            return queries.columns();
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, connected);
        }
    }

    @Override
    public void close() {
        snapshot.close();
    }

    private <T> T planning(Format format, Configuration given, Work<T> work) throws IOException {
        choose(List.of(format));
        Job job = Job.getInstance(connected);
        for (Setting setting : CHANGEABLE) {
            String value = given.get(setting.key());
            if (value != null && !Objects.equals(value, opened.get(setting.key()))) {
                job.getConfiguration().set(setting.key(), value);
            }
        }
        try (Queries queries = new Queries(connected)) {
            return work.with(new TableFormatPlanner(format, job, queries));
        } catch (SQLException e) {
            throw new PlanningException(Causes.describe(SqlFailures.onRead(e, connected)), e);
        } catch (IOException | RuntimeException e) {
            throw new PlanningException(Causes.describe(e), e);
        }
    }
}
