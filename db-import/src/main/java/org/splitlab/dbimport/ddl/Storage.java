package org.splitlab.dbimport.ddl;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.csv.UnquotedOutput;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.messages.UsageException;

/** How a statement describes the files of one {@link TableOutput}. */
interface Storage {
    /**
     * Refuses an output that no statement reads rightly.
     *
     * @param engine null for Hive, or for Spark where Hive can't read the files
     */
    static Storage of(TableOutput output, @Nullable Engine engine) {
        if (output instanceof UnquotedOutput text) {
            return new UnquotedStorage(text, engine);
        } else if (output instanceof CsvOutput csv) {
            return new CsvStorage(csv, engine);
        } else if (output instanceof ParquetOutput) {
            return new ParquetStorage(engine);
        }
        throw new UsageException(
                "There is no statement for the files of " + output.getClass().getName() + ".");
    }

    /** What the user has to know of all its statements. */
    default Optional<String> notice() {
        return Optional.empty();
    }

    /** Refuses a directory under which no statement would find the files. */
    default void checkLocation(Path directory) {}

    /** Why no statement can read this table's files, and what to do about it. */
    default Optional<String> obstacle(WrittenTable table) {
        return Optional.empty();
    }

    CreateTable describe(WrittenTable table) throws IOException;
}
