package engines;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.net.CachedDNSToSwitchMapping;

/** One directory of files whose blocks lie on nodes in racks. A node's name ends in that of its rack. */
record MockCluster(List<String> nodes, long blockSize, Map<String, File> files) {
    static final String DIRECTORY = "mock:///t";

    /** Hadoop makes the file system itself, so it can't be handed one. */
    static MockCluster current;

    record File(long size, List<List<String>> hostsOfBlocks) {}

    static MockCluster draw(Draw draw, String... suffixes) {
        int racks = (int) draw.magnitude(1, 15);
        List<String> nodes = draw.oneIn(12)
                ? draw.oneOf(List.of("localhost"), List.of("LocalHost"), List.of("localhost", "n1-r1"))
                : IntStream.range(0, (int) draw.magnitude(2, 150))
                        .mapToObj(node -> draw.oneOf("n", "Dn") + node + "-r" + draw.between(1, racks))
                        .toList();
        long blockSize = draw.oneOf(32, 128, 256) * Draw.MIB;
        long largest = draw.oneOf(8, 64, 300, 1500) * Draw.MIB;
        int replicas = Math.min(nodes.size(), draw.between(1, 3));
        boolean skewed = draw.oneIn(3);
        Map<String, File> files = new LinkedHashMap<>();
        for (long i = draw.magnitude(5, 400); i > 0; i--) {
            long size = draw.fileSize(largest);
            List<List<String>> blocks = new ArrayList<>();
            for (long offset = 0; offset < size; offset += blockSize) {
                blocks.add(Stream.generate(() -> nodes.get(
                                skewed
                                        ? (int) draw.magnitude(1, nodes.size() + 1) % nodes.size()
                                        : draw.between(0, nodes.size() - 1)))
                        .distinct()
                        .limit(replicas)
                        .toList());
            }
            files.put("part-" + i + draw.oneOf(suffixes), new File(size, blocks));
        }
        return new MockCluster(nodes, blockSize, files);
    }

    private static String rack(String node) {
        return "/" + node.substring(node.indexOf('-') + 1);
    }

    /** Saves it for splitlab, and returns the arguments that name it. */
    List<String> asScenario(java.nio.file.Path directory) throws IOException {
        List<String> lines = new ArrayList<>(List.of("version: 1", "block-size: " + blockSize, "racks:"));
        nodes.stream()
                .collect(Collectors.groupingBy(MockCluster::rack))
                .forEach((rack, held) -> lines.add("  " + rack + ": " + held));
        lines.add("files:");
        files.forEach((name, file) -> lines.add("  - {path: /t/" + name + ", size: " + file.size
                + (file.size == 0 ? "" : ", blocks: " + file.hostsOfBlocks) + "}"));
        return List.of(
                "--scenario",
                Files.write(directory.resolve("cluster.yaml"), lines).toString());
    }

    /** Answers from the current cluster. */
    public static final class FileSystem extends RawLocalFileSystem {
        @Override
        public URI getUri() {
            return URI.create("mock:///");
        }

        @Override
        public FileStatus getFileStatus(Path path) {
            File file = current.files.get(path.getName());
            return new FileStatus(file == null ? 0 : file.size, file == null, 1, current.blockSize, 0, path);
        }

        @Override
        public FileStatus[] listStatus(Path directory) {
            return current.files.keySet().stream()
                    .map(name -> getFileStatus(new Path(directory, name)))
                    .toArray(FileStatus[]::new);
        }

        @Override
        public BlockLocation[] getFileBlockLocations(FileStatus status, long start, long length) {
            File file = current.files.get(status.getPath().getName());
            List<BlockLocation> blocks = new ArrayList<>();
            for (List<String> hosts : file.hostsOfBlocks) {
                long offset = blocks.size() * current.blockSize;
                String[] names = hosts.toArray(String[]::new);
                blocks.add(new BlockLocation(names, names, offset, Math.min(current.blockSize, file.size - offset)));
            }
            return blocks.toArray(BlockLocation[]::new);
        }
    }

    /** YARN would wrap any other kind of mapping in one that looks up addresses. */
    public static final class Racks extends CachedDNSToSwitchMapping {
        public Racks() {
            super(null);
        }

        @Override
        public List<String> resolve(List<String> nodes) {
            return nodes.stream().map(MockCluster::rack).toList();
        }
    }
}
