package org.splitlab.dbimport;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.jobs.Defaults;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobFailedException;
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
        try (StagedOutput output =
                        StagedOutput.open(conf, options.target(), options.overwrite, StagedOutput.Inputs.NONE);
                ImportJob prepared = prepare(conf, options)) {
            FinishedJob done = JobRunner.run(prepared.job(), output, progress);
            prepared.checkCount(done);
            RowDigest validated = options.validate
                    ? Validation.check(
                            done.conf(), output.folder(), options.parquet ? new ParquetDigester() : new CsvDigester())
                    : null;
            ImportResult result = new ImportResult(
                    output.target(),
                    done.notes(ImportMapper.ROWS_NOTE).stream()
                            .map(Long::valueOf)
                            .toList(),
                    output.folder()
                            .getFileSystem(done.conf())
                            .getContentSummary(output.folder())
                            .getLength(),
                    validated,
                    RowBatchInputFormat.notices(done.conf()));
            output.publish();
            return result;
        }
    }

    /** Where no write can show, the planned count is a check that costs nothing. */
    private void checkCount(FinishedJob done) throws JobFailedException {
        long planned = RowBatchInputFormat.plannedRows(done.conf());
        long read = done.count(ImportMapper.Counter.ROWS);
        if (snapshot.isFrozen() && done.maps() > 1 && read != planned) {
            throw new JobFailedException("The maps read " + read + " rows, but " + snapshot.source() + " had " + planned
                    + ". It gives other rows each time that it runs, so it can't be split: use -m 1.");
        }
    }

    @Override
    public void close() {
        snapshot.close();
    }
}
