package org.example;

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

/** Packs chunks of many files into each split. README.md has the contract. Keep this class's name and package. */
public class FileLineInputFormat extends CombineFileInputFormat<Text, Text> {
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        // TODO 1: Call setMaxSplitSize with the job's setting SPLIT_MAXSIZE or, if it has none, the contract's default.
        return super.getSplits(job);
    }

    @Override
    protected boolean isSplitable(JobContext job, Path file) {
        // TODO 2: Return false for a compressed file. CompressionCodecFactory.getCodec is null for a plain one.
        return true;
    }

    @Override
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        // TODO 3: Return a CombineFileRecordReader, which makes a FileLineReader for each chunk of the split. Its
        //  constructor takes the split as a CombineFileSplit, the context, and the reader's class.
        throw new UnsupportedOperationException("TODO 3 in FileLineInputFormat");
    }
}
