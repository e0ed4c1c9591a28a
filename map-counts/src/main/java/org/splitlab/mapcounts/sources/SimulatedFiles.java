package org.splitlab.mapcounts.sources;

import java.net.URI;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.Source;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.UsageException;

/**
 * Files that have a size and no data. They are numbered in order, so that their names sort in that order too.
 *
 * @param groups each as COUNTxSIZE with an optional suffix, as in {@code 1000x10k,1x1.5g.gz}
 */
public record SimulatedFiles(String groups, ClusterSpec cluster) implements SourceSpec {
    private static final Pattern GROUP = Pattern.compile(
            "(\\d{1,12}) ?[xX*\u00d7] ?(\\d{1,19}(?:\\.\\d{1,9})? ?[a-zA-Z]{0,3})((?:\\.[a-zA-Z][\\w-]{0,19}){0,4})");

    private record Group(long count, long size, String suffix) {}

    public SimulatedFiles {
        parse(groups);
    }

    @Override
    public Source open(Configuration conf) {
        List<Group> parsed = parse(groups);
        long blockSize = cluster.blockSize(conf);
        int replication = cluster.replicationOr(conf.getInt(ClusterSpec.REPLICATION, ClusterSpec.DEFAULT_REPLICATION));
        SimulatedHdfs hdfs = cluster.simulate(conf);
        parsed.forEach(group -> hdfs.reserve(group.count, group.size, blockSize));
        forEachFile((path, size) ->
                hdfs.add(new Path(URI.create(path)), size, blockSize, hdfs.placement(replication), false));
        return hdfs.toSource();
    }

    public long count() {
        return parse(groups).stream().mapToLong(Group::count).sum();
    }

    /** Gives each file's path and size. */
    public void forEachFile(ObjLongConsumer<String> consumer) {
        long total = count();
        long number = 0;
        for (Group group : parse(groups)) {
            for (long i = 0; i < group.count; i++) {
                consumer.accept("/data/file-" + padded(++number, total) + group.suffix, group.size);
            }
        }
    }

    private static List<Group> parse(String groups) {
        return Stream.of(groups.split(",", -1))
                .map(group -> parseGroup(group.strip()))
                .toList();
    }

    private static Group parseGroup(String group) {
        Matcher parts = GROUP.matcher(group);
        if (!parts.matches()) {
            throw new UsageException(
                    "'" + group + "' is not COUNTxSIZE with an optional suffix, as in 1000x10k,1x1g.gz.");
        }
        return new Group(Long.parseLong(parts.group(1)), ByteSize.parse(parts.group(2)), parts.group(3));
    }

    /** With leading zeros, to the width of the last number. */
    static String padded(long number, long last) {
        String digits = Long.toString(number);
        return "0".repeat(Long.toString(last).length() - digits.length()) + digits;
    }
}
