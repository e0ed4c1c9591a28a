package org.splitlab.mapcounts.engines;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.files.Splits;

/**
 * What one task of an engine reads.
 *
 * @param pass as in {@link Split}
 */
record Task(long size, List<FileSplit> chunks, List<String> hosts, String pass) {
    Task(List<FileSplit> chunks, List<String> hosts, String pass) {
        this(chunks.stream().mapToLong(FileSplit::getLength).sum(), chunks, hosts, pass);
    }

    static Splits asSplits(List<Task> tasks, Function<Plan, List<Step>> steps) {
        Iterator<Task> inOrder = tasks.iterator();
        return new Splits(
                tasks.stream().map(Task::asSplit).toList(), steps, (size, chunks, hosts) -> inOrder.next().pass);
    }

    private CombineFileSplit asSplit() {
        Path[] paths = new Path[chunks.size()];
        long[] offsets = new long[paths.length];
        long[] lengths = new long[paths.length];
        for (int i = 0; i < paths.length; i++) {
            paths[i] = chunks.get(i).getPath();
            offsets[i] = chunks.get(i).getStart();
            lengths[i] = chunks.get(i).getLength();
        }
        return new CombineFileSplit(paths, offsets, lengths, hosts.toArray(new String[0]));
    }
}
