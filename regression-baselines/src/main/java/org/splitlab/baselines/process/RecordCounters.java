package org.splitlab.baselines.process;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;

/** A job's counters by name: {@code MAP_INPUT_RECORDS} for one that is the same in each run, and {@code GROUP:NAME} for any. */
public final class RecordCounters {
    private RecordCounters() {}

    static Map<String, Long> of(JobConf job, Counters counters) {
        Set<TaskCounter> steady = EnumSet.of(TaskCounter.MAP_INPUT_RECORDS, TaskCounter.MAP_OUTPUT_RECORDS);
        if (job.getNumReduceTasks() > 0) {
            steady.addAll(List.of(TaskCounter.REDUCE_INPUT_GROUPS, TaskCounter.REDUCE_OUTPUT_RECORDS));
            // A combiner runs once for each spill, so what it leaves depends on the sort buffer.
            if (job.get(MRJobConfig.COMBINE_CLASS_ATTR) == null && job.get("mapred.combiner.class") == null) {
                steady.add(TaskCounter.REDUCE_INPUT_RECORDS);
            }
        }
        Map<String, Long> values = new TreeMap<>();
        steady.forEach(
                name -> values.put(name.name(), counters.findCounter(name).getValue()));
        for (CounterGroup group : counters) {
            for (Counter counter : group) {
                values.put(group.getName() + ":" + counter.getName(), counter.getValue());
            }
        }
        return values;
    }

    /** The steady counters, and those of these groups. */
    public static NavigableMap<String, Long> select(Map<String, Long> all, List<String> groups) {
        NavigableMap<String, Long> selected = new TreeMap<>(all);
        selected.keySet()
                .removeIf(name -> isInGroup(name) && groups.stream().noneMatch(group -> name.startsWith(group + ":")));
        return selected;
    }

    /** Such a counter is absent until a task adds to it. */
    public static boolean isInGroup(String name) {
        return name.contains(":");
    }
}
