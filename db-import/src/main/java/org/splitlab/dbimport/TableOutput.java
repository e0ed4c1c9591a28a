package org.splitlab.dbimport;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.dbimport.read.ValueBatch;
import org.splitlab.dbimport.validation.CanonicalRows;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;

/** A file format that an import can write, and read back for validation. To add one, implement this. */
public interface TableOutput {
    /** The prefix of the settings that hold chosen types. An incremental import chooses once, and stores these. */
    String CHOSEN_TYPES = "splitlab.import.type.";

    /** Set while types are chosen that must also hold the rows of later increments. */
    String MORE_ROWS_FOLLOW = "splitlab.import.more.rows.follow";

    /** Writes one file a map. Its values are of the {@link #batchClass}, and even an empty split sends one. */
    Class<? extends FileOutputFormat<LongWritable, ?>> outputFormat();

    /** The form in which the OutputFormat wants its rows. */
    default Class<? extends RowBatch> batchClass() {
        return ValueBatch.class;
    }

    /** What all files of one directory must have in common, by a name for people. An incremental import stores it. */
    default Map<String, String> description() {
        return Map.of("file format", getClass().getName());
    }

    /** Stores the settings that the tasks need. */
    default void configure(Configuration conf) {}

    /**
     * Runs in the driver, for an output that has to query the source before it can choose its types.
     *
     * @param conf takes the choices to the tasks, under {@link #CHOSEN_TYPES}
     * @return notices for the user
     */
    default List<String> chooseTypes(ResolvedSelection source, Configuration conf) throws SQLException {
        return List.of();
    }

    /** Adds a file's rows, as any reader of the format would find them. */
    void readBack(Path file, Configuration conf, CanonicalRows rows) throws IOException;
}
