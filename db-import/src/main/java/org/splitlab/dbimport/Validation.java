package org.splitlab.dbimport;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.jdbc.RangeSplit;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;

/** Compares the files that a job wrote with one unsplit read of its source. */
final class Validation {
    private Validation() {}

    /** Returns the digest that both sides share. */
    static RowDigest check(Configuration conf, Path folder, Digester digester)
            throws IOException, InterruptedException {
        FutureTask<RowDigest> reading = new FutureTask<>(() -> ofSource(conf, digester));
        Thread reader = new Thread(reading, "validation");
        reader.setDaemon(true);
        reader.start();
        RowDigest files = RowDigest.EMPTY;
        for (FileStatus part : folder.getFileSystem(conf)
                .listStatus(folder, file -> file.getName().startsWith("part-"))) {
            files = files.plus(digester.ofFile(part.getPath(), conf));
        }
        RowDigest source;
        try {
            source = reading.get();
        } catch (ExecutionException e) {
            throw new JobFailedException(Causes.describe(e), e);
        }
        if (!files.equals(source)) {
            throw new JobFailedException(
                    "Validation failed: the files hold " + describe(files) + ", but the source has " + describe(source)
                            + ". Nothing was kept. Did the source change during the import?");
        }
        return files;
    }

    private static RowDigest ofSource(Configuration conf, Digester digester) throws IOException {
        RowDigest digest = RowDigest.EMPTY;
        try (RowStream rows = new RowStream(conf, new RangeSplit())) {
            while (rows.next()) {
                digest = digest.plus(digester.ofBatch(rows.batch()));
            }
        }
        return digest;
    }

    private static String describe(RowDigest digest) {
        return digest.rows() + " rows with checksum " + digest.hex();
    }
}
