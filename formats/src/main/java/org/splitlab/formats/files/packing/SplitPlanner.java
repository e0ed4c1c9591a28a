package org.splitlab.formats.files.packing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.net.NetworkTopology;
import org.splitlab.formats.files.SplitPlan;
import org.splitlab.formats.files.SplitPlan.MapCount;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.files.reading.SplitWithFileLengths;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.LocalFile;
import org.splitlab.formats.yarn.Uber;

/** Turns files into ranges with a cost, chooses the number of maps, and turns the packer's bins into splits. */
public final class SplitPlanner {
    /** More would only swell the job's metadata. */
    private static final int MAX_LOCATIONS = 3;

    private static final List<String> THIS_HOST = List.of(LocalFile.HOST);
    private static final List<String> THIS_RACK = List.of(NetworkTopology.DEFAULT_RACK);

    private final Configuration conf;
    private final Codecs codecs;
    private final List<FileStatus> files;
    private final Racks racks = new Racks();
    private final Set<String> dataHosts = new HashSet<>();

    public SplitPlanner(Configuration conf, Codecs codecs, List<? extends FileStatus> listing) {
        record Named(String name, FileStatus file) {}
        this.conf = conf;
        this.codecs = codecs;
        this.files = listing.stream()
                .filter(file -> file.getLen() > 0)
                .map(file -> new Named(file.getPath().toUri().toString(), file))
                .sorted(Comparator.comparing(Named::name))
                .map(Named::file)
                .toList();
    }

    public SplitPlan plan(SplitRequest request, Predicate<Path> isSplittable) throws IOException {
        List<FileRange> ranges = new ArrayList<>();
        Work work = new Work();
        for (int index = 0; index < files.size(); index++) {
            FileStatus file = files.get(index);
            double reading = (double) file.getLen()
                    * FileCosts.perByte(codecs.typeOf(file.getPath().getName()));
            long opening = FileCosts.opening(file.getPath());
            boolean splittable = isSplittable.test(file.getPath());
            work.add(reading + opening, splittable);
            // A maximum size counts stored bytes alone. With more maps than files, each map opens about one anyway.
            double cost = request.maxSize() > 0
                    ? file.getLen()
                    : request.maps() >= files.size() ? reading : reading + opening;
            addRanges(index, cost / file.getLen(), splittable, ranges);
        }
        int slots = Slots.of(conf, dataHosts::size).count();
        MapCount count;
        Packer.Limits limits;
        if (request.maxSize() > 0) {
            count = MapCountRules.underMaxSize(ranges, files.size(), request.maxSize(), work.total(), slots);
            limits = new Packer.Limits((double) request.maxSize(), request.minPerNode(), request.minPerRack());
        } else if (request.maps() > 0) {
            count = MapCountRules.checked(request.maps(), MapCount.Reason.REQUESTED, work.total(), slots);
            limits = Packer.Limits.NONE;
        } else {
            count = work.maps(slots);
            long bytes = files.stream().mapToLong(FileStatus::getLen).sum();
            if (count.maps() > 1 && Uber.suitsInput(conf, bytes, work.total())) {
                count = new MapCount(1, MapCount.Reason.UBER, work.total(), slots);
            }
            limits = new Packer.Limits(Double.MAX_VALUE, request.minPerNode(), request.minPerRack());
        }
        List<Bin> bins = Packer.pack(ranges, count.maps(), limits);
        // Sized at once and never copied: a million splits leave no room for a second large array.
        List<SplitPlan.PlannedSplit> splits = new ArrayList<>(bins.size());
        for (Bin bin : bins) {
            splits.add(toSplit(bin));
        }
        return new SplitPlan(count, Collections.unmodifiableList(splits));
    }

    private void addRanges(int index, double costPerByte, boolean splittable, List<FileRange> ranges)
            throws IOException {
        FileStatus file = files.get(index);
        BlockLocation[] blocks = DirectLocalFileSystem.isLocal(file.getPath()) ? new BlockLocation[0] : blocks(file);
        if (blocks.length == 0) {
            ranges.add(new FileRange(index, 0, file.getLen(), costPerByte, splittable, THIS_HOST, THIS_RACK));
        }
        for (BlockLocation block : blocks) {
            Collections.addAll(dataHosts, block.getHosts());
        }
        // An unsplittable file is local to its first block. The ranges cover the file even if its blocks have gaps.
        int count = splittable ? blocks.length : Math.min(1, blocks.length);
        long start = 0;
        for (int block = 0; block < count && start < file.getLen(); block++) {
            long end = block + 1 < count ? Math.min(file.getLen(), blocks[block + 1].getOffset()) : file.getLen();
            String[] hosts = blocks[block].getHosts();
            if (end > start) {
                ranges.add(new FileRange(
                        index,
                        start,
                        end - start,
                        costPerByte,
                        splittable,
                        hosts.length == 0 ? THIS_HOST : List.of(hosts),
                        hosts.length == 0 ? THIS_RACK : racks.of(blocks[block])));
                start = end;
            }
        }
    }

    private BlockLocation[] blocks(FileStatus file) throws IOException {
        return file instanceof LocatedFileStatus located
                ? located.getBlockLocations()
                : file.getPath().getFileSystem(conf).getFileBlockLocations(file, 0, file.getLen());
    }

    private SplitPlan.PlannedSplit toSplit(Bin bin) throws IOException {
        List<FileRange> ranges = new ArrayList<>(bin.ranges());
        ranges.sort(FileRange.FILE_ORDER);
        Path[] paths = new Path[ranges.size()];
        long[] offsets = new long[ranges.size()];
        long[] lengths = new long[ranges.size()];
        long[] fileLengths = new long[ranges.size()];
        int chunks = 0;
        for (FileRange range : ranges) {
            Path path = files.get(range.file()).getPath();
            // Adjacent blocks make one chunk, which is opened once.
            if (chunks == 0
                    || offsets[chunks - 1] + lengths[chunks - 1] != range.offset()
                    || !paths[chunks - 1].equals(path)) {
                paths[chunks] = path;
                fileLengths[chunks] = files.get(range.file()).getLen();
                offsets[chunks++] = range.offset();
            }
            lengths[chunks - 1] += range.length();
        }
        // An object store's host is made up.
        List<FileRange> onNodes = ranges.stream()
                .filter(range -> !ObjectStores.holds(files.get(range.file()).getPath()))
                .toList();
        CombineFileSplit split = new CombineFileSplit(
                Arrays.copyOf(paths, chunks),
                Arrays.copyOf(offsets, chunks),
                Arrays.copyOf(lengths, chunks),
                onNodes.isEmpty() ? new String[0] : bestHosts(onNodes));
        return onNodes.size() == ranges.size()
                ? new SplitPlan.PlannedSplit(split, bin.placement())
                : new SplitPlan.PlannedSplit(
                        new SplitWithFileLengths(split, Arrays.copyOf(fileLengths, chunks)),
                        SplitPlan.Placement.ANYWHERE);
    }

    /** The hosts that hold most of the split, leaving out any with under half as much as the best. */
    private static String[] bestHosts(List<FileRange> ranges) {
        Map<String, Long> bytesByHost = new HashMap<>();
        ranges.forEach(range -> range.hosts().forEach(host -> bytesByHost.merge(host, range.length(), Long::sum)));
        long best = Collections.max(bytesByHost.values());
        return bytesByHost.entrySet().stream()
                .filter(host -> host.getValue() > best / 2)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(MAX_LOCATIONS)
                .map(Map.Entry::getKey)
                .toArray(String[]::new);
    }
}
