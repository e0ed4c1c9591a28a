package org.splitlab.dbimport;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.dbimport.incremental.IncrementInputFormat;
import org.splitlab.dbimport.incremental.IncrementPlan;
import org.splitlab.dbimport.incremental.IncrementSpec;
import org.splitlab.dbimport.incremental.OpenTransactions;
import org.splitlab.dbimport.incremental.Position;
import org.splitlab.dbimport.incremental.PositionDirectory;
import org.splitlab.dbimport.validation.Validation;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.InvisibleColumns;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.StagedOutput;

/** The driver of an import that adds only new rows to its directory, and keeps its position there. */
public final class IncrementalImportJob {
    private final Job job;
    private final ImportSpec spec;
    private final PositionDirectory directory;

    private IncrementalImportJob(Job job, ImportSpec spec, PositionDirectory directory) {
        this.job = job;
        this.spec = spec;
        this.directory = directory;
    }

    /** The spec's {@code overwrite} has no meaning here: no earlier file is ever replaced. */
    public static IncrementResult run(
            Configuration conf, ImportSpec spec, IncrementSpec increment, JobProgress progress)
            throws IOException, InterruptedException {
        Job job = Job.getInstance(conf);
        try (PositionDirectory directory = PositionDirectory.open(job.getConfiguration(), spec.target())) {
            try (StagedOutput output = directory.stage(job.getConfiguration())) {
                ImportJob.configure(job, spec);
                increment.storeIn(job.getConfiguration());
                job.setInputFormatClass(IncrementInputFormat.class);
                return new IncrementalImportJob(job, spec, directory).run(output, progress);
            } catch (IOException e) {
                if (directory.wasOvertaken()) {
                    throw new JobFailedException(
                            "Another run has imported into " + directory + " meanwhile. This one has changed nothing.",
                            e);
                }
                throw e;
            }
        }
    }

    @SuppressWarnings("try") // The snapshot only has to stay open.
    private IncrementResult run(StagedOutput output, JobProgress progress) throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        Optional<String> stillOpen = OpenTransactions.await(conf);
        try (Snapshot unused = Snapshot.hold(job)) {
            IncrementPlan plan;
            WrittenTable table;
            try (Session session = Session.open(conf)) {
                plan = new IncrementPlan(session, spec.output(), directory, stillOpen.isEmpty());
                table = WrittenTable.of(plan.source(), conf, directory.target());
            } catch (SQLException e) {
                throw SqlFailures.onRead(e, conf);
            }
            List<String> notices = new ArrayList<>(stillOpen.stream().toList());
            InvisibleColumns.notice(plan.source()).ifPresent(notices::add);
            notices.addAll(plan.notices());
            FinishedJob done = new Submission(job, output, progress, notices).run(plan.splits(), plan.storedRows());
            RecordDigest validated = spec.validate() ? validate(plan, done, output.directory()) : null;

            List<Long> rowsPerMap = ImportMapper.rowsPerMap(done);
            boolean changesNothing =
                    directory.position().isPresent() && rowsPerMap.stream().allMatch(rows -> rows == 0);
            long bytes =
                    changesNothing ? 0 : directory.publish(output, plan.after(done, output.directory()), rowsPerMap);
            return new IncrementResult(
                    new ImportResult(directory.target(), table, rowsPerMap, bytes, validated, notices),
                    directory
                            .position()
                            .map(Position::lastValue)
                            .map(Position.Value::text)
                            .orElse(null));
        }
    }

    private RecordDigest validate(IncrementPlan plan, FinishedJob done, Path files)
            throws IOException, InterruptedException {
        return plan.isEverything()
                ? Validation.check(done.conf(), files, spec.output()::readBack)
                : Validation.checkSubset(done.conf(), files, spec.output()::readBack);
    }
}
