package org.splitlab.dbimport.incremental;

import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.splitlab.dbimport.read.RowBatch;

/** Gives a map the new rows of its key ranges. Its splits come from the driver, which has the position. */
public final class IncrementInputFormat extends InputFormat<LongWritable, RowBatch> {
    @Override
    public List<InputSplit> getSplits(JobContext job) {
        throw new UnsupportedOperationException("Submit the splits of an IncrementPlan.");
    }

    @Override
    public RecordReader<LongWritable, RowBatch> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new IncrementRecordReader((IncrementSplit) split, task);
    }
}
