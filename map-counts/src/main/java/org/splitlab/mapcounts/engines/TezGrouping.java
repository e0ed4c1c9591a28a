package org.splitlab.mapcounts.engines;

import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.bytes;
import static org.splitlab.mapcounts.Value.count;
import static org.splitlab.mapcounts.Value.number;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.files.Blocks;

/**
 * Tez's rule. In each round, every node takes one group from the splits that it holds. When no node can, the racks take
 * turns in the same way. A location's last group waits if it is small, until a round makes hardly any groups.
 */
final class TezGrouping {
    /** The node and the rack of a split that has no hosts. It is Tez's name, since the names set the order. */
    private static final String NOWHERE = "EmptyLocation";

    private final List<Task> splits;
    private final TezSettings settings;
    private final List<Step> steps;
    private final List<Task> groups = new ArrayList<>();
    private final BitSet grouped = new BitSet();
    private int ungrouped;
    private long lengthPerGroup;
    private int splitsPerGroup;
    private boolean allowsSmallGroups;
    private int smallGroups;

    /** Adds its working to the steps. */
    TezGrouping(List<Task> splits, TezSettings settings, List<Step> steps) {
        this.splits = splits;
        this.settings = settings;
        this.steps = steps;
        ungrouped = splits.size();
    }

    /** Returns the grouped splits. Fewer must be desired than there are splits. */
    List<Task> group(int desired, List<LocatedFileStatus> files) {
        setLimits(desired);
        Map<String, Deque<Integer>> nodes = queues(
                splits.stream()
                        .flatMap(split -> hosts(split).stream())
                        .distinct()
                        .toList(),
                host -> host);
        int fewGroups = nodes.size() / 10;
        while (ungrouped > 0) {
            int made = round(nodes, Split.NODE_PASS);
            if (made == 0 && !settings.nodeLocalOnly()) {
                break;
            }
            allowsSmallGroups |= made <= fewGroups;
        }
        steps.add(note(
                "The nodes take turns. Each groups the splits that it holds, in their order, up to that limit. "
                        + "That makes {}.",
                count(groups.size(), "group")));
        if (ungrouped > 0) {
            Map<String, String> rackByHost = Blocks.racksByHost(files);
            UnaryOperator<String> rackOf = host -> rackByHost.getOrDefault(host, NOWHERE);
            Map<String, Deque<Integer>> racks = queues(nodes.keySet(), rackOf);
            reduceLimits();
            while (ungrouped > 0) {
                allowsSmallGroups |= round(racks, Split.RACK_PASS) <= fewGroups;
            }
        }
        if (smallGroups > 0) {
            steps.add(note(
                    "A location's last group is small if it has less than half the limit. It waits until a round "
                            + "makes at most floor(nodes / 10) = {}. That leaves {}.",
                    count(fewGroups, "group"),
                    count(smallGroups, "small group")));
        }
        steps.add(note("One task runs for each group: {}.", count(groups.size(), "task")));
        return groups;
    }

    private static List<String> hosts(Task split) {
        return split.hosts().isEmpty() ? List.of(NOWHERE) : split.hosts();
    }

    /** For each location, the splits there that are in no group yet. */
    private Map<String, Deque<Integer>> queues(Iterable<String> hosts, UnaryOperator<String> locationOf) {
        Map<String, Deque<Integer>> queues = settings.repeatable() ? new TreeMap<>() : new HashMap<>();
        for (String host : hosts) {
            // Not computeIfAbsent, which would order a hash bucket the other way round from Tez's.
            if (!queues.containsKey(locationOf.apply(host))) {
                queues.put(locationOf.apply(host), new ArrayDeque<>());
            }
        }
        for (int i = grouped.nextClearBit(0); i < splits.size(); i = grouped.nextClearBit(i + 1)) {
            Integer index = i;
            for (String host : hosts(splits.get(i))) {
                Deque<Integer> queue = Objects.requireNonNull(queues.get(locationOf.apply(host)));
                if (!index.equals(queue.peekLast())) {
                    queue.add(index);
                }
            }
        }
        return queues;
    }

    /** Returns the number of groups that it made. */
    private int round(Map<String, Deque<Integer>> queues, String pass) {
        int before = groups.size();
        queues.forEach((location, queue) -> {
            if (hasNext(queue)) {
                takeGroup(location, queue, pass);
            }
        });
        return groups.size() - before;
    }

    /** Drops the splits at the head that another location has taken. */
    private boolean hasNext(Deque<Integer> queue) {
        while (!queue.isEmpty() && grouped.get(queue.element())) {
            queue.remove();
        }
        return !queue.isEmpty();
    }

    private void takeGroup(String location, Deque<Integer> queue, String pass) {
        List<Integer> members = new ArrayList<>();
        long length = 0;
        do {
            length += splits.get(queue.element()).size();
            members.add(queue.remove());
        } while (hasNext(queue) && isWithin(length + splits.get(queue.element()).size(), members.size() + 1));
        boolean isSmall = queue.isEmpty() && isUnderHalf(length, members.size());
        if (isSmall && !allowsSmallGroups) {
            queue.addAll(members);
            return;
        }
        smallGroups += isSmall ? 1 : 0;
        members.forEach(grouped::set);
        ungrouped -= members.size();
        groups.add(join(members.stream().map(splits::get).toList(), location, pass));
    }

    private boolean isWithin(long length, int count) {
        return (!settings.byLength() || length <= lengthPerGroup) && (!settings.byCount() || count <= splitsPerGroup);
    }

    private boolean isUnderHalf(long length, int count) {
        return (!settings.byLength() || length < lengthPerGroup / 2)
                && (!settings.byCount() || count < splitsPerGroup / 2);
    }

    private static Task join(List<Task> members, String location, String pass) {
        List<String> hosts = pass.equals(Split.NODE_PASS) && !location.equals(NOWHERE)
                ? List.of(location)
                : members.stream()
                        .flatMap(split -> split.hosts().stream())
                        .distinct()
                        .sorted()
                        .toList();
        return new Task(
                members.stream().flatMap(split -> split.chunks().stream()).toList(),
                hosts,
                hosts.isEmpty() ? Split.FINAL_PASS : pass);
    }

    private void setLimits(int desired) {
        long total = splits.stream().mapToLong(Task::size).sum();
        lengthPerGroup = total / desired;
        splitsPerGroup = splits.size() / desired;
        explainLimits(
                formula(
                        "length per group",
                        bytes(lengthPerGroup),
                        "{total length} / {desired splits}",
                        bytes(total),
                        number(desired)),
                formula(
                        "splits per group",
                        number(splitsPerGroup),
                        "{original splits} / {desired splits}",
                        number(splits.size()),
                        number(desired)));
    }

    /** A limit that would come to 0 stays as it is. */
    private void reduceLimits() {
        float reduction = settings.rackReduction();
        Value length = bytes(lengthPerGroup);
        Value count = number(splitsPerGroup);
        // In float, as in Tez, which rounds a length to 24 bits.
        long shorter = (long) ((float) lengthPerGroup * reduction);
        int fewer = (int) ((float) splitsPerGroup * reduction);
        lengthPerGroup = shorter > 0 ? shorter : lengthPerGroup;
        splitsPerGroup = fewer > 0 ? fewer : splitsPerGroup;
        steps.add(note(
                "No node has enough left for half a group, so the racks take turns at the remaining {}.",
                count(ungrouped, "split")));
        String reduced = " = {} x rack-split-reduction {} = {}";
        Value factor = new Value.Factor(reduction);
        explainLimits(
                shorter > 0
                        ? note("length per rack's group" + reduced, length, factor, bytes(shorter))
                        : note("The length per group stays {}.", length),
                fewer > 0
                        ? note("splits per rack's group" + reduced, count, factor, number(fewer))
                        : note("The splits per group stay {}.", count));
    }

    private void explainLimits(Step ofLength, Step ofCount) {
        if (settings.byLength()) {
            steps.add(ofLength);
        }
        if (settings.byCount()) {
            steps.add(ofCount);
        }
    }
}
