package org.splitlab.mapcounts.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/** Gives a listing to a {@code FileInputFormat} that we can't extend, since it is not on our own class path. */
public final class ListedInput {
    private ListedInput() {}

    public static List<InputSplit> getSplits(FileInputFormat<?, ?> format, Listing listing, Configuration given)
            throws IOException {
        JobConf conf = new JobConf(given);
        SimulatedFileSystem.Contents contents = new SimulatedFileSystem.Contents(listing, conf);
        conf.set(FileInputFormat.INPUT_DIR, SimulatedFileSystem.ROOT.toString());
        List<InputSplit> splits = new ArrayList<>();
        for (InputSplit each : format.getSplits(new JobContextImpl(conf, new JobID()))) {
            FileSplit split = (FileSplit) each;
            Path listed = requireNonNull(contents.file(split.getPath())).getPath();
            splits.add(new FileSplit(listed, split.getStart(), split.getLength(), split.getLocations()));
        }
        return splits;
    }
}
