package org.splitlab.dbimport;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.dbimport.validation.ConsistencyCheck;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.TaskNotes;

/** Passes rows from the database to the output, and counts them. */
final class ImportMapper extends Mapper<LongWritable, RowBatch, LongWritable, RowBatch> {
    /** The topic of the note in which each map reports its number of rows. */
    private static final String ROWS_NOTE = "rows";

    enum Counter {
        ROWS,
        /** The sum of the rows' hashes, if the {@link ConsistencyCheck} needs it. */
        CHECKSUM
    }

    private long rows;
    private long checksum;
    private boolean needsChecksum;

    /** Of all the rows that a job's maps have read. */
    static RecordDigest digest(FinishedJob job) {
        return new RecordDigest(job.count(Counter.ROWS), job.count(Counter.CHECKSUM));
    }

    static List<Long> rowsPerMap(FinishedJob job) throws IOException {
        return job.notes(ROWS_NOTE).stream().map(Long::valueOf).toList();
    }

    @Override
    protected void setup(Context context) {
        needsChecksum = ConsistencyCheck.needsChecksum(context.getConfiguration());
    }

    @Override
    protected void map(LongWritable firstRow, RowBatch batch, Context context)
            throws IOException, InterruptedException {
        context.write(firstRow, batch);
        rows += batch.rows();
        checksum += needsChecksum ? batch.digest().checksum() : 0;
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        context.getCounter(Counter.ROWS).increment(rows);
        context.getCounter(Counter.CHECKSUM).increment(checksum);
        TaskNotes.write(context, ROWS_NOTE, List.of(Long.toString(rows)));
    }
}
