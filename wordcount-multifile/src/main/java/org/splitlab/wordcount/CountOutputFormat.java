package org.splitlab.wordcount;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** {@link TextOutputFormat} with a {@link ShuffleCheck}. Hadoop calls it at submission, after a program's last change to the job. */
public final class CountOutputFormat extends TextOutputFormat<Text, NullWritable> {
    @Override
    public void checkOutputSpecs(JobContext job) throws IOException {
        ShuffleCheck.verify(job);
        super.checkOutputSpecs(job);
    }
}
