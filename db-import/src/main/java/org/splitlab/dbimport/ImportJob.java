package org.splitlab.dbimport;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.dbimport.read.RowBatchInputFormat;
import org.splitlab.dbimport.validation.ConsistencyCheck;
import org.splitlab.dbimport.validation.Validation;
import org.splitlab.formats.InputException;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.InvisibleColumns;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.StagedOutput;

/** The driver of an import. */
public final class ImportJob {
    private final Job job;
    private final ImportSpec spec;
    private final JobProgress progress;

    private ImportJob(Job job, ImportSpec spec, JobProgress progress) {
        this.job = job;
        this.spec = spec;
        this.progress = progress;
    }

    /** Runs an import. If its splits didn't add up to one evaluation of the source, one map reads it again. */
    public static ImportResult run(Configuration conf, ImportSpec spec, JobProgress progress)
            throws IOException, InterruptedException {
        ImportJob driver = new ImportJob(Job.getInstance(conf), spec, progress);
        try (StagedOutput output = driver.stage()) {
            configure(driver.job, spec);
            return driver.attempt(output, new ArrayList<>());
        } catch (ConsistencyCheck.InconsistentSplitsException e) {
            driver.job.getConfiguration().setInt(JdbcSettings.MAPS, 1);
            try (StagedOutput output = driver.stage()) {
                return driver.attempt(output, new ArrayList<>(List.of(String.valueOf(e.getMessage()))));
            }
        }
    }

    static void configure(Job job, ImportSpec spec) throws IOException {
        Defaults.apply(job.getConfiguration(), MRJobConfig.JOB_NAME, "splitlab import");
        spec.input().configure(job);
        job.setInputFormatClass(RowBatchInputFormat.class);
        job.setMapperClass(ImportMapper.class);
        configureOutput(job, spec.output(), spec.compress());
    }

    /** Makes it a map-only job that writes batches of rows. */
    public static void configureOutput(Job job, TableOutput output, boolean compress) {
        Configuration conf = job.getConfiguration();
        job.setJarByClass(ImportJob.class);
        output.configure(conf);
        new DBConfiguration(conf).setInputClass(output.batchClass());
        job.setNumReduceTasks(0);
        job.setOutputFormatClass(output.outputFormat());
        // A second attempt at a slow map would only load the database further.
        job.setSpeculativeExecution(false);
        if (compress) {
            FileOutputFormat.setCompressOutput(job, true);
            Defaults.apply(conf, FileOutputFormat.COMPRESS_CODEC, GzipCodec.class.getName());
        }
    }

    private StagedOutput stage() throws IOException {
        return StagedOutput.open(job.getConfiguration(), spec.target(), spec.overwrite(), StagedOutput.Inputs.NONE);
    }

    private ImportResult attempt(StagedOutput output, List<String> notices) throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        try (Snapshot snapshot = Snapshot.hold(job);
                ConsistencyCheck check = new ConsistencyCheck(snapshot)) {
            TablePlan plan;
            WrittenTable table;
            boolean wholeTable;
            try (Session session = Session.open(conf)) {
                TablePlanner planner = new TablePlanner(session);
                if (planner.source().columns().isEmpty()) {
                    throw new InputException(
                            "There is nothing to import: " + planner.source() + " has no columns to select.");
                }
                InvisibleColumns.notice(planner.source()).ifPresent(notices::add);
                check.start(planner, conf);
                notices.addAll(spec.output().chooseTypes(planner.source(), conf));
                plan = planner.plan();
                wholeTable = planner.readsWholeStoredTable();
                table = WrittenTable.of(planner.source(), conf, output.target());
            } catch (SQLException e) {
                throw SqlFailures.onRead(e, conf);
            }
            notices.addAll(plan.notices());
            FinishedJob done = new Submission(job, output, progress, notices)
                    .run(
                            RowBatchInputFormat.inKeyOrder(plan),
                            wholeTable ? OptionalLong.of(plan.rows()) : OptionalLong.empty());
            check.verify(plan, ImportMapper.digest(done));
            return publish(done, output, table, notices);
        }
    }

    private ImportResult publish(FinishedJob done, StagedOutput output, WrittenTable table, List<String> notices)
            throws IOException, InterruptedException {
        Path files = output.directory();
        RecordDigest validated = spec.validate() ? Validation.check(done.conf(), files, spec.output()::readBack) : null;
        long bytes = files.getFileSystem(done.conf()).getContentSummary(files).getLength();
        ImportResult result =
                new ImportResult(output.target(), table, ImportMapper.rowsPerMap(done), bytes, validated, notices);
        output.publish();
        return result;
    }
}
