package org.splitlab.dbimport.validation;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.dbimport.read.SortedHashes;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.jobs.JobFailedException;

/**
 * Compares the files that a job wrote with one unsplit read of its source. Neither side uses the code that converted and
 * wrote the values: the source's are taken as its driver prints them, and the files' as a reader of their format finds
 * them.
 */
public final class Validation {
    /** Reads a part file back. */
    @FunctionalInterface
    public interface ReadBack {
        void read(Path file, Configuration conf, CanonicalRows rows) throws IOException;
    }

    private final Configuration conf;
    private final boolean readsClock;
    private final List<ColumnMapping> columns;

    private Validation(Configuration conf) throws IOException {
        this.conf = conf;
        try (Session session = Session.open(conf)) {
            ResolvedSelection selected = ResolvedSelection.of(session);
            readsClock = selected.readsClock();
            columns = selected.mappings();
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        }
    }

    private Validation(Configuration conf, List<ColumnMapping> columns) {
        this.conf = conf;
        this.columns = columns;
        readsClock = false;
    }

    /** Returns the digest that both sides share. */
    public static RecordDigest check(Configuration conf, Path directory, ReadBack readBack)
            throws IOException, InterruptedException {
        Validation validation = new Validation(conf);
        try (BackgroundRead reading = validation.readSource(hash -> {})) {
            RecordDigest files = validation.readFiles(directory, readBack, hash -> {});
            return validation.compare(files, reading.await());
        }
    }

    /** The source's side, for a map that reads it in the transaction that its rows came from. */
    public static RecordDigest readSource(TaskSession database, List<ColumnMapping> columns) throws IOException {
        return SourceValues.digest(database, columns, hash -> {});
    }

    /** As {@link #check}, for a source that a map has read already. */
    public static RecordDigest checkAgainst(
            RecordDigest source, List<ColumnMapping> columns, Configuration conf, Path directory, ReadBack readBack)
            throws IOException {
        Validation validation = new Validation(conf, columns);
        return validation.compare(validation.readFiles(directory, readBack, hash -> {}), source);
    }

    /** For files with only some rows of the source: each row must be there. Returns the digest of the files. */
    public static RecordDigest checkSubset(Configuration conf, Path directory, ReadBack readBack)
            throws IOException, InterruptedException {
        Validation validation = new Validation(conf);
        LongStream.Builder hashes = LongStream.builder();
        RecordDigest files = validation.readFiles(directory, readBack, hashes);
        SortedHashes written = new SortedHashes(hashes.build().toArray());
        try (BackgroundRead reading = validation.readSource(written::take)) {
            reading.await();
        }
        if (written.notTaken() > 0) {
            throw validation.failure(
                    "the source lacks " + written.notTaken() + " of the " + files.records() + " rows in the new files");
        }
        return files;
    }

    private BackgroundRead readSource(LongConsumer hashes) {
        return new BackgroundRead(conf, database -> SourceValues.digest(database, columns, hashes));
    }

    private RecordDigest readFiles(Path directory, ReadBack readBack, LongConsumer hashes) throws IOException {
        CanonicalRows rows =
                new CanonicalRows(columns.stream().map(ColumnMapping::type).toList(), hashes);
        for (FileStatus part : directory.getFileSystem(conf).listStatus(directory, file -> file.getName()
                .startsWith("part-"))) {
            readBack.read(part.getPath(), conf, rows);
        }
        return rows.digest();
    }

    private RecordDigest compare(RecordDigest files, RecordDigest source) throws JobFailedException {
        if (!files.equals(source)) {
            throw failure("the files hold " + describe(files) + ", but the source has " + describe(source));
        }
        return files;
    }

    private JobFailedException failure(String difference) {
        return new JobFailedException("Validation failed: " + difference + ". Nothing was kept. "
                + (readsClock
                        ? "The SQL asks for the current time, which differs between two reads: write it as a literal."
                        : "Either the source gave other rows the second time, or a value changed on its way."));
    }

    private static String describe(RecordDigest digest) {
        return digest.records() + " rows with checksum " + digest.hex();
    }
}
