package org.splitlab.dbimport;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.jobs.TaskNotes;

/** Passes rows from the database to the output, and counts them. */
final class ImportMapper extends Mapper<NullWritable, RowBatch, NullWritable, RowBatch> {
    /** The topic of the note in which each map tells its number of rows. */
    static final String ROWS_NOTE = "rows";

    enum Counter {
        ROWS,
        /** The sum of the rows' hashes, while an {@link UnsplitRead} is under way. */
        CHECKSUM
    }

    private long rows;
    private long checksum;

    @Override
    protected void map(NullWritable nothing, RowBatch batch, Context context) throws IOException, InterruptedException {
        context.write(nothing, batch);
        rows += batch.rows();
        checksum += batch.digest().checksum();
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        context.getCounter(Counter.ROWS).increment(rows);
        context.getCounter(Counter.CHECKSUM).increment(checksum);
        TaskNotes.write(context, ROWS_NOTE, List.of(Long.toString(rows)));
    }
}
