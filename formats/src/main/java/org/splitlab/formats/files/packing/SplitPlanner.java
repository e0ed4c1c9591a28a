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
import org.splitlab.formats.files.MapCount;
import org.splitlab.formats.files.SplitPlan;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.LocalFile;

/** Turns files into weighted pieces, chooses the number of maps, and turns the packer's bins into splits. */
public final class SplitPlanner {
    /** More would only swell the job's metadata. */
    private static final int MAX_LOCATIONS = 3;

    private static final List<String> THIS_HOST = List.of(LocalFile.HOST);
    private static final List<String> THIS_RACK = List.of(LocalFile.RACK);

    private final Configuration conf;
    private final Codecs codecs;
    private final List<FileStatus> files;
    private final Racks racks = new Racks();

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

    public SplitPlan plan(SplitRequest request, Predicate<Path> isCuttable) throws IOException {
        List<FileRange> pieces = new ArrayList<>();
        long work = 0;
        for (int index = 0; index < files.size(); index++) {
            FileStatus file = files.get(index);
            double reading = (double) file.getLen()
                    * FileCosts.perByte(codecs.typeOf(file.getPath().getName()));
            long opening = FileCosts.opening(file.getPath());
            work = (long) Math.min(Long.MAX_VALUE, (double) work + reading + opening);
            // A maximum size counts stored bytes alone. With more maps than files, each map opens about one anyway.
            double cost = request.maxSize() > 0
                    ? file.getLen()
                    : request.maps() >= files.size() ? reading : reading + opening;
            addPieces(index, cost / file.getLen(), isCuttable.test(file.getPath()), pieces);
        }
        int slots = request.slots() > 0
                ? (int) request.slots()
                : Math.max(Runtime.getRuntime().availableProcessors(), countHosts(pieces));
        MapCount count;
        Packer.Limits limits;
        if (request.maxSize() > 0) {
            count = MapCountRules.underMaxSize(pieces, files.size(), request.maxSize(), work, slots);
            limits = new Packer.Limits((double) request.maxSize(), request.minPerNode(), request.minPerRack());
        } else if (request.maps() > 0) {
            count = MapCountRules.checked(request.maps(), MapCount.Reason.REQUESTED, work, slots);
            limits = Packer.Limits.NONE;
        } else {
            count = MapCountRules.automatic(pieces, work, slots);
            limits = new Packer.Limits(Double.MAX_VALUE, request.minPerNode(), request.minPerRack());
        }
        return new SplitPlan(
                count,
                Packer.pack(pieces, count.maps(), limits).stream()
                        .map(this::toSplit)
                        .toList());
    }

    private void addPieces(int index, double costPerByte, boolean cuttable, List<FileRange> pieces) throws IOException {
        FileStatus file = files.get(index);
        BlockLocation[] blocks = DirectLocalFileSystem.isLocal(file.getPath()) ? new BlockLocation[0] : blocks(file);
        if (blocks.length == 0) {
            pieces.add(new FileRange(index, 0, file.getLen(), costPerByte, cuttable, THIS_HOST, THIS_RACK));
        }
        // A file that can't be cut is at home where its first block is. Otherwise the pieces cover it, whatever the
        // blocks claim.
        int count = cuttable ? blocks.length : Math.min(1, blocks.length);
        long start = 0;
        for (int block = 0; block < count && start < file.getLen(); block++) {
            long end = block + 1 < count ? Math.min(file.getLen(), blocks[block + 1].getOffset()) : file.getLen();
            String[] hosts = blocks[block].getHosts();
            if (end > start) {
                pieces.add(new FileRange(
                        index,
                        start,
                        end - start,
                        costPerByte,
                        cuttable,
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

    private static int countHosts(List<FileRange> pieces) {
        Set<String> hosts = new HashSet<>();
        pieces.forEach(piece -> hosts.addAll(piece.hosts()));
        return hosts.size();
    }

    private SplitPlan.PlannedSplit toSplit(Bin bin) {
        List<FileRange> pieces = new ArrayList<>(bin.pieces());
        pieces.sort(FileRange.FILE_ORDER);
        Path[] paths = new Path[pieces.size()];
        long[] offsets = new long[pieces.size()];
        long[] lengths = new long[pieces.size()];
        int chunks = 0;
        for (FileRange piece : pieces) {
            Path path = files.get(piece.file()).getPath();
            // Neighbouring blocks make one chunk, which is opened once.
            if (chunks == 0
                    || offsets[chunks - 1] + lengths[chunks - 1] != piece.offset()
                    || !paths[chunks - 1].equals(path)) {
                paths[chunks] = path;
                offsets[chunks++] = piece.offset();
            }
            lengths[chunks - 1] += piece.length();
        }
        CombineFileSplit split = new CombineFileSplit(
                Arrays.copyOf(paths, chunks),
                Arrays.copyOf(offsets, chunks),
                Arrays.copyOf(lengths, chunks),
                bestHosts(pieces));
        return new SplitPlan.PlannedSplit(split, bin.placement());
    }

    /** The hosts that hold most of the split, leaving out any with under half as much as the best. */
    private static String[] bestHosts(List<FileRange> pieces) {
        Map<String, Long> bytesByHost = new HashMap<>();
        pieces.forEach(piece -> piece.hosts().forEach(host -> bytesByHost.merge(host, piece.length(), Long::sum)));
        long best = Collections.max(bytesByHost.values());
        return bytesByHost.entrySet().stream()
                .filter(host -> host.getValue() > best / 2)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(MAX_LOCATIONS)
                .map(Map.Entry::getKey)
                .toArray(String[]::new);
    }
}
