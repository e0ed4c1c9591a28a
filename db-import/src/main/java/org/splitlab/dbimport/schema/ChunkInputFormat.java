package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.dbimport.read.RowStream;
import org.splitlab.dbimport.validation.Validation;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.jobs.FailFast;

/** Reads a map's chunks one after another, in one transaction. Each gives at least one batch, which may be empty. */
final class ChunkInputFormat extends InputFormat<ChunkSplit.Placed, RowBatch> {
    static final String VALIDATE = "splitlab.import.validate.in.maps";
    static final String CHECKSUM = "splitlab.import.checksum.in.maps";

    @Override
    public List<InputSplit> getSplits(JobContext job) {
        throw new UnsupportedOperationException("The job is submitted with its splits");
    }

    @Override
    public RecordReader<ChunkSplit.Placed, RowBatch> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new ChunkRecordReader(((ChunkSplit) split).chunks(), task);
    }

    private static final class ChunkRecordReader extends RecordReader<ChunkSplit.Placed, RowBatch> {
        private final List<ChunkSplit.Placed> chunks;
        private final TaskAttemptContext task;
        private final Configuration conf;
        private final TaskSession database;
        private final boolean needsChecksum;
        private final long plannedRows;
        private final List<ChunkReport> reports = new ArrayList<>();
        private RowStream stream;
        private RecordDigest read = RecordDigest.EMPTY;
        private long rows;

        ChunkRecordReader(List<ChunkSplit.Placed> chunks, TaskAttemptContext task) {
            this.chunks = chunks;
            this.task = task;
            conf = task.getConfiguration();
            database = new TaskSession(conf, task);
            needsChecksum = conf.getBoolean(CHECKSUM, false);
            plannedRows = chunks.stream()
                    .mapToLong(placed -> placed.chunk().range().getLength())
                    .sum();
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
            FailFast.unlessFailed(task, () -> database.await(Session::beginTables));
            stream = open();
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            while (!blaming(stream::next)) {
                reports.add(blaming(this::finishChunk));
                if (reports.size() == chunks.size()) {
                    ChunkReport.write(task, reports);
                    return false;
                }
                stream = open();
            }
            RowBatch batch = stream.batch();
            read = read.plus(needsChecksum ? batch.digest() : new RecordDigest(batch.rows(), 0));
            rows += batch.rows();
            return true;
        }

        private RowStream open() throws IOException {
            chunk().table().selectIn(conf);
            read = RecordDigest.EMPTY;
            return FailFast.unlessFailed(task, () -> blaming(() -> RowStream.open(database, chunk().range())));
        }

        private ChunkReport finishChunk() throws IOException {
            RecordDigest source = conf.getBoolean(VALIDATE, false) && chunk().isWholeTable()
                    ? Validation.readSource(database, stream.batch().columns())
                    : RecordDigest.EMPTY;
            database.await(Session::releaseTables);
            return new ChunkReport(read, source);
        }

        private <T> T blaming(SourceTable.Work<T> work) throws IOException {
            return chunk().table().blaming(conf, work);
        }

        private Chunk chunk() {
            return getCurrentKey().chunk();
        }

        @Override
        public ChunkSplit.Placed getCurrentKey() {
            return chunks.get(reports.size());
        }

        @Override
        public RowBatch getCurrentValue() {
            return stream.batch();
        }

        @Override
        public float getProgress() {
            return Math.min(1, (rows + reports.size()) / (float) (plannedRows + chunks.size()));
        }

        @Override
        public void close() {
            database.close();
        }
    }
}
