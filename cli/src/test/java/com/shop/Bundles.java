package com.shop;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;

/** A combine format with a setting of its own. */
public final class Bundles extends CombineTextInputFormat {
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        System.out.println("Bundling");
        setMaxSplitSize(job.getConfiguration().getLong("bundle.bytes", 0));
        return super.getSplits(job);
    }
}
