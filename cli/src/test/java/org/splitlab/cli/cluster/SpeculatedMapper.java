package org.splitlab.cli.cluster;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.splitlab.jobs.TaskNotes;

/** Notes its attempt's number. On the file {@code slow}, the attempt that notes last is one that never commits. */
public final class SpeculatedMapper extends Mapper<LongWritable, Text, LongWritable, Text> {
    static final String TOPIC = "attempts";
    static final Path SIGNS = new Path("/speculation/signs");

    /** It waits before it has read anything, since YARN speculates on a map that makes no progress. */
    @Override
    protected void setup(Context task) throws IOException, InterruptedException {
        String file = ((FileSplit) task.getInputSplit()).getPath().getName();
        int attempt = task.getTaskAttemptID().getId();
        boolean slow = file.equals("slow");
        FileSystem fs = FileSystem.get(task.getConfiguration());
        if (slow && attempt == 0) {
            await(fs, "slow-1", task);
        }
        TaskNotes.write(task, TOPIC, List.of(file + " " + attempt));
        fs.mkdirs(new Path(SIGNS, file + "-" + attempt));
        if (slow) {
            await(fs, attempt == 0 ? "never" : "slow-0", task);
        }
    }

    private static void await(FileSystem fs, String sign, Context task) throws IOException, InterruptedException {
        while (!fs.exists(new Path(SIGNS, sign))) {
            task.progress();
            Thread.sleep(100);
        }
    }
}
