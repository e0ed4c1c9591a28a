package org.splitlab.dbimport.schema;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.read.RowBatch;

/** Has the import's own OutputFormat write each chunk to a file in its table's directory, as {@code MultipleOutputs} would. */
final class ChunkOutputFormat extends FileOutputFormat<ChunkSplit.Placed, RowBatch> {
    private static final String FORMAT = "splitlab.import.table.outputformat";

    /** Takes the place of the job's OutputFormat. */
    static void wrap(Job job, TableOutput output) {
        job.getConfiguration().setClass(FORMAT, output.outputFormat(), FileOutputFormat.class);
        job.setOutputFormatClass(ChunkOutputFormat.class);
    }

    @Override
    @SuppressWarnings("unchecked") // The configuration holds the class by its name.
    public RecordWriter<ChunkSplit.Placed, RowBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
        Configuration conf = task.getConfiguration();
        FileOutputFormat<LongWritable, RowBatch> format =
                ReflectionUtils.newInstance(conf.getClass(FORMAT, null, FileOutputFormat.class), conf);
        // It keeps this committer, and so writes to this attempt's directory whatever number a file has.
        format.getOutputCommitter(task);
        return new ChunkWriter(format, task);
    }

    private static final class ChunkWriter extends RecordWriter<ChunkSplit.Placed, RowBatch> {
        private final FileOutputFormat<LongWritable, RowBatch> format;
        private final TaskAttemptContext task;
        private final Configuration conf;
        private @Nullable OpenFile file;

        private record OpenFile(Chunk chunk, RecordWriter<LongWritable, RowBatch> writer, LongWritable firstRow) {}

        ChunkWriter(FileOutputFormat<LongWritable, RowBatch> format, TaskAttemptContext task) {
            this.format = format;
            this.task = task;
            conf = task.getConfiguration();
        }

        @Override
        public void write(ChunkSplit.Placed placed, RowBatch batch) throws IOException {
            OpenFile open = file != null && file.chunk.equals(placed.chunk()) ? file : open(placed);
            open.chunk.table().blaming(conf, () -> {
                open.writer.write(open.firstRow, batch);
                return open;
            });
            open.firstRow.set(open.firstRow.get() + batch.rows());
        }

        private OpenFile open(ChunkSplit.Placed placed) throws IOException {
            close(task);
            Chunk chunk = placed.chunk();
            conf.set(BASE_OUTPUT_NAME, placed.directory() + "/" + PART);
            TaskAttemptID numbered = new TaskAttemptID(new TaskID(task.getJobID(), TaskType.MAP, chunk.number()), 0);
            file = new OpenFile(
                    chunk,
                    chunk.table()
                            .blaming(conf, () -> format.getRecordWriter(new TaskAttemptContextImpl(conf, numbered))),
                    new LongWritable(chunk.range().getStart()));
            return file;
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
            OpenFile open = file;
            file = null;
            if (open != null) {
                open.chunk.table().blaming(conf, () -> {
                    open.writer.close(context);
                    return open;
                });
            }
        }
    }
}
