package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.files.Blocks;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;

/** The files laid end to end, their blocks, and the nodes and racks that hold them. */
final class InputPicture {
    private static final int RACKS_SHOWN = 6;
    private static final int NODES_SHOWN = 10;
    private static final int LONGEST_NAME = 70;

    /** So that node2 comes before node10. */
    private static final Comparator<String> SHORT_FIRST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    record Node(String name, String fill, String tip) {}

    record Rack(String name, List<Node> nodes, String more) {}

    private final List<LocatedFileStatus> files;
    private final long[] starts;
    private final Strip fileStrip;
    private final Strip blockStrip;
    private final Map<String, Long> bytesByHost = new HashMap<>();
    private final Map<String, List<String>> hostsByRack = new TreeMap<>(SHORT_FIRST);

    InputPicture(List<LocatedFileStatus> files, long total) {
        this.files = files;
        starts = new long[files.size() + 1];
        fileStrip = new Strip("file", Unit.BYTES, total);
        blockStrip = new Strip("block", Unit.BYTES, total);
        for (int i = 0; i < files.size(); i++) {
            starts[i + 1] = starts[i] + files.get(i).getLen();
            draw(files.get(i), starts[i]);
        }
        Blocks.racksByHost(files).forEach((host, rack) -> hostsByRack
                .computeIfAbsent(rack, unused -> new ArrayList<>())
                .add(host));
    }

    private void draw(LocatedFileStatus file, long start) {
        fileStrip.add(
                start,
                file.getLen(),
                () -> new Strip.Look(
                        "file",
                        brief(file.getPath().getName()),
                        name(file) + "\n" + ByteSize.format(file.getLen()),
                        0));
        for (BlockLocation block : file.getBlockLocations()) {
            List<String> hosts = Blocks.hosts(block);
            hosts.forEach(host -> bytesByHost.merge(host, block.getLength(), Long::sum));
            blockStrip.add(
                    start + block.getOffset(),
                    block.getLength(),
                    () -> new Strip.Look(
                            "block",
                            ByteSize.format(block.getLength()),
                            name(file) + "\n" + ByteSize.format(block.getLength()) + " from byte "
                                    + Numbers.grouped(block.getOffset()) + "\nOn "
                                    + Report.firstFew(hosts, InputPicture::brief),
                            0));
        }
    }

    /** Where a chunk begins on the strips. */
    long startOf(SplitChunk chunk) {
        return startOf(chunk.file()) + chunk.offset();
    }

    long startOf(LocatedFileStatus file) {
        return starts[Listing.indexOf(file.getPath())];
    }

    boolean any() {
        return !files.isEmpty();
    }

    List<Strip.Segment> files() {
        return fileStrip.segments();
    }

    List<Strip.Segment> blocks() {
        return blockStrip.segments();
    }

    List<Rack> racks() {
        double fullest = (double) bytesByHost.values().stream().reduce(1L, Math::max);
        return hostsByRack.entrySet().stream()
                .limit(RACKS_SHOWN)
                .map(rack -> new Rack(
                        brief(rack.getKey()),
                        rack.getValue().stream()
                                .sorted(SHORT_FIRST)
                                .limit(NODES_SHOWN)
                                .map(host -> node(host, fullest))
                                .toList(),
                        more(rack.getValue().size() - NODES_SHOWN)))
                .toList();
    }

    String moreRacks() {
        return more(hostsByRack.size() - RACKS_SHOWN);
    }

    private Node node(String host, double fullest) {
        long bytes = bytesByHost.getOrDefault(host, 0L);
        return new Node(brief(host), Strip.percent(bytes / fullest), brief(host) + " holds " + ByteSize.format(bytes));
    }

    private static String more(int count) {
        return count > 0 ? "+" + Numbers.grouped(count) + " more" : "";
    }

    static String name(LocatedFileStatus file) {
        return brief(FileNames.show(file.getPath()));
    }

    /** The end of a long name says most. */
    static String brief(String name) {
        return name.length() <= LONGEST_NAME ? name : "..." + name.substring(name.length() - LONGEST_NAME);
    }
}
