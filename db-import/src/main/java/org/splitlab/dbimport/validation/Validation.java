package org.splitlab.dbimport.validation;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;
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

    private Validation() {}

    /** Returns the digest that both sides share. */
    public static RecordDigest check(Configuration conf, Path directory, ReadBack readBack)
            throws IOException, InterruptedException {
        ResolvedSelection selected;
        List<ColumnMapping> columns;
        try (Session session = Session.open(conf)) {
            selected = ResolvedSelection.of(session);
            columns = selected.mappings();
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, conf);
        }
        List<ValueType> types = columns.stream().map(ColumnMapping::type).toList();
        try (BackgroundRead reading = new BackgroundRead(conf, database -> SourceValues.digest(database, columns))) {
            CanonicalRows rows = new CanonicalRows(types);
            for (FileStatus part : directory.getFileSystem(conf).listStatus(directory, file -> file.getName()
                    .startsWith("part-"))) {
                readBack.read(part.getPath(), conf, rows);
            }
            RecordDigest files = rows.digest();
            RecordDigest source = reading.await();
            if (!files.equals(source)) {
                throw new JobFailedException("Validation failed: the files hold " + describe(files)
                        + ", but the source has " + describe(source)
                        + ". Nothing was kept. "
                        + (selected.readsClock()
                                ? "The SQL asks for the current time, which differs between two reads: write it as a literal."
                                : "Either the source gave other rows the second time, or a value changed on its way."));
            }
            return files;
        }
    }

    private static String describe(RecordDigest digest) {
        return digest.records() + " rows with checksum " + digest.hex();
    }
}
