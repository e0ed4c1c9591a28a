package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.dbimport.ImportJob;
import org.splitlab.dbimport.Submission;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.schema.SchemaSnapshot.Isolation;
import org.splitlab.dbimport.validation.ConsistencyCheck.InconsistentSplitsException;
import org.splitlab.dbimport.validation.Validation;
import org.splitlab.formats.InputException;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.StagedOutput;

/** The driver of an import of all tables. */
public final class SchemaImportJob {
    private static final String NO_SNAPSHOT =
            "No snapshot of this database is known, so each table is read as it is when"
                    + " its turn comes. If the database is being written, foreign keys may not hold in the copy.";

    private final Job job;
    private final Configuration conf;
    private final SchemaImportSpec spec;
    private final SchemaSnapshot snapshot;
    private final Map<String, String> directories;

    private SchemaImportJob(Job job, SchemaImportSpec spec, SchemaSnapshot snapshot) throws IOException {
        this.job = job;
        this.spec = spec;
        this.snapshot = snapshot;
        conf = job.getConfiguration();
        directories =
                TableDirectories.in(spec.warehouse(), conf, snapshot.schema().tables());
    }

    /** Runs an import. If its maps didn't read one state of the database, one map reads all tables again. */
    public static SchemaImportResult run(Configuration conf, SchemaImportSpec spec, JobProgress progress)
            throws IOException, InterruptedException {
        Job job = Job.getInstance(conf);
        configure(job, spec);
        try (SchemaSnapshot snapshot = SchemaSnapshot.hold(job, spec.input())) {
            SchemaImportJob driver = new SchemaImportJob(job, spec, snapshot);
            try {
                return driver.attempt(progress, new ArrayList<>());
            } catch (InconsistentSplitsException e) {
                job.getConfiguration().setInt(JdbcSettings.MAPS, 1);
                return driver.attempt(progress, new ArrayList<>(List.of(String.valueOf(e.getMessage()))));
            }
        }
    }

    private static void configure(Job job, SchemaImportSpec spec) {
        Defaults.apply(job.getConfiguration(), MRJobConfig.JOB_NAME, "splitlab import-all-tables");
        ImportJob.configureOutput(job, spec.output(), spec.compress());
        job.setInputFormatClass(ChunkInputFormat.class);
        job.setMapperClass(Mapper.class);
        ChunkOutputFormat.wrap(job, spec.output());
        job.getConfiguration().setBoolean(ChunkInputFormat.VALIDATE, spec.validate());
    }

    private SchemaImportResult attempt(JobProgress progress, List<String> notices)
            throws IOException, InterruptedException {
        try (StagedOutput output =
                StagedOutput.openAll(conf, spec.warehouse(), List.copyOf(directories.values()), spec.overwrite())) {
            SnapshotCheck check = new SnapshotCheck(conf, snapshot);
            SchemaPlan plan = SchemaPlanner.plan(conf, snapshot, spec.output()::chooseTypes);
            check.start(plan);
            List<ChunkSplit> splits = plan.maps().stream()
                    .map(chunks -> new ChunkSplit(chunks, directories))
                    .toList();
            FinishedJob done = new Submission(job, output, progress, notices).run(splits, OptionalLong.of(plan.rows()));
            MapReports reports = new MapReports(plan, done);
            check.verify(plan, table -> reports.of(table).read());

            List<SchemaImportResult.Table> tables = new ArrayList<>();
            for (SchemaPlan.Table table : plan.tables()) {
                tables.add(inspect(table, reports.of(table), done.conf(), output));
            }
            output.publish();
            notices.addAll(plan.notices());
            if (plan.isolation() == Isolation.NONE) {
                notices.add(NO_SNAPSHOT);
            }
            return new SchemaImportResult(
                    output.target(), tables, reports.rowsPerMap(), snapshot.isOneState(), notices);
        }
    }

    private SchemaImportResult.Table inspect(
            SchemaPlan.Table table, ChunkReport report, Configuration submitted, StagedOutput output)
            throws IOException {
        SourceTable source = table.source();
        String directory = Objects.requireNonNull(directories.get(source.name()));
        Path files = new Path(output.directory(), directory);
        RecordDigest validated = spec.validate() ? validate(table, report, submitted, files) : null;
        long bytes = Stream.of(files.getFileSystem(submitted).listStatus(files))
                .mapToLong(FileStatus::getLen)
                .sum();
        return new SchemaImportResult.Table(
                new WrittenTable(
                        source.name(), table.columns(), withTypesOf(source), new Path(output.target(), directory)),
                report.read().records(),
                table.chunks(),
                bytes,
                validated);
    }

    /** A copy of the configuration for each of thousands of tables would fill the heap. */
    private Configuration withTypesOf(SourceTable source) {
        if (source.chosenTypes().isEmpty()) {
            return conf;
        }
        Configuration types = new Configuration(false);
        source.selectIn(types);
        return types;
    }

    private RecordDigest validate(SchemaPlan.Table table, ChunkReport report, Configuration submitted, Path files)
            throws IOException {
        SourceTable source = table.source();
        Validation.ReadBack readBack = spec.output()::readBack;
        source.selectIn(submitted);
        if (table.chunks() == 1) {
            return source.blaming(
                    conf, () -> Validation.checkAgainst(report.source(), table.columns(), submitted, files, readBack));
        }
        try {
            return source.blaming(conf, () -> Validation.check(submitted, files, readBack));
        } catch (InputException e) {
            // It may have been written since the maps ended. One map validates within its own transaction.
            throw snapshot.isolation() == Isolation.TRANSACTION ? SnapshotCheck.written(source) : e;
        }
    }
}
