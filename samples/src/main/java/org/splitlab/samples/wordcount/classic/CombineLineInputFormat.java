package org.splitlab.samples.wordcount.classic;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/** Packs chunks of many files into each split, where {@code TextInputFormat} makes at least one split for each file. */
public class CombineLineInputFormat extends CombineFileInputFormat<WordOffset, Text> {
    private static final long DEFAULT_MAX_SPLIT_SIZE = 128 * 1024 * 1024;

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        // Hadoop has no default maximum. Without one, all the data of a node would go to a single map.
        setMaxSplitSize(job.getConfiguration().getLongBytes(SPLIT_MAXSIZE, DEFAULT_MAX_SPLIT_SIZE));
        return super.getSplits(job);
    }

    /** A gzip file can only be read from its start. In any compressed file, only that gives true offsets. */
    @Override
    protected boolean isSplitable(JobContext job, Path file) {
        return new CompressionCodecFactory(job.getConfiguration()).getCodec(file) == null;
    }

    /** Hadoop's reader steps through the split, and makes one of ours for each chunk. */
    @Override
    public RecordReader<WordOffset, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new CombineFileRecordReader<>((CombineFileSplit) split, context, ChunkLineReader.class);
    }
}
