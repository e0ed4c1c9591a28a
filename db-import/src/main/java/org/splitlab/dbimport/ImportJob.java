package org.splitlab.dbimport;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.splitting.RowDigest;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.JobRunner;
import org.splitlab.jobs.StagedOutput;

/** A map-only job that copies rows to files, prepared but not submitted. It holds the source's snapshot until closed. */
public record ImportJob(Job job, Snapshot snapshot) implements Closeable {
    public static ImportJob prepare(Configuration base, ImportOptions options) throws IOException {
        Job job = Job.getInstance(base);
        Configuration conf = job.getConfiguration();
        Defaults.apply(conf, MRJobConfig.JOB_NAME, "splitlab import");
        job.setJarByClass(ImportJob.class);

        options.table().applyTo(job);
        job.setInputFormatClass(RowBatchInputFormat.class);
        job.setMapperClass(ImportMapper.class);
        job.setNumReduceTasks(0);
        // A second attempt at a slow map would only load the database further.
        job.setSpeculativeExecution(false);

        options.csv().storeIn(conf);
        job.setOutputFormatClass(options.parquet ? ParquetOutputFormat.class : CsvOutputFormat.class);
        if (options.compress) {
            FileOutputFormat.setCompressOutput(job, true);
            Defaults.apply(conf, FileOutputFormat.COMPRESS_CODEC, GzipCodec.class.getName());
        }
        return new ImportJob(job, Snapshot.hold(job));
    }

    /** Runs an import. Its output appears only once it is complete and has passed its checks. */
    public static ImportResult run(Configuration conf, ImportOptions options, JobProgress progress)
            throws IOException, InterruptedException {
        options.check();
        return run(conf, options, progress, Optional.empty());
    }

    /** @param whyUnsplit the reason for which an earlier, split run was thrown away */
    private static ImportResult run(
            Configuration conf, ImportOptions options, JobProgress progress, Optional<String> whyUnsplit)
            throws IOException, InterruptedException {
        Optional<String> objection;
        try (StagedOutput output =
                        StagedOutput.open(conf, options.target(), options.overwrite, StagedOutput.Inputs.NONE);
                ImportJob prepared = prepare(conf, options)) {
            List<String> notices = new ArrayList<>(whyUnsplit.stream().toList());
            if (whyUnsplit.isPresent()) {
                prepared.job().getConfiguration().setInt(JdbcSettings.MAPS, 1);
            }
            FinishedJob done;
            try (UnsplitRead check = new UnsplitRead(prepared)) {
                if (options.parquet) {
                    notices.addAll(ParquetTypes.survey(
                            prepared.job().getConfiguration(),
                            prepared.snapshot().source().mappings()));
                }
                done = JobRunner.run(prepared.job(), output, progress);
                objection = check.objection(done);
            }
            if (objection.isEmpty()) {
                notices.addAll(RowBatchInputFormat.notices(done.conf()));
                return prepared.publish(done, output, options, notices);
            }
        }
        return run(conf, options, progress, objection);
    }

    private ImportResult publish(FinishedJob done, StagedOutput output, ImportOptions options, List<String> notices)
            throws IOException, InterruptedException {
        RowDigest validated = options.validate
                ? Validation.check(
                        done.conf(),
                        snapshot.source(),
                        output.directory(),
                        options.parquet ? ParquetReadBack::read : CsvReadBack::read)
                : null;
        ImportResult result = new ImportResult(
                output.target(),
                done.notes(ImportMapper.ROWS_NOTE).stream().map(Long::valueOf).toList(),
                output.directory()
                        .getFileSystem(done.conf())
                        .getContentSummary(output.directory())
                        .getLength(),
                validated,
                notices);
        output.publish();
        return result;
    }

    @Override
    public void close() {
        snapshot.close();
    }
}
