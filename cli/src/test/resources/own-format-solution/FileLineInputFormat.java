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
        setMaxSplitSize(job.getConfiguration().getLong(SPLIT_MAXSIZE, 65536));
        return super.getSplits(job);
    }

    @Override
    protected boolean isSplitable(JobContext job, Path file) {
        return new CompressionCodecFactory(job.getConfiguration()).getCodec(file) == null;
    }

    @Override
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new CombineFileRecordReader<>((CombineFileSplit) split, context, FileLineReader.class);
    }
}
