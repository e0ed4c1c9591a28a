package engines;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sparse files on the local disk. */
record LocalTable(Path root) {
    /** The directories that hold files. Spark refuses some, and leaves out files of others. */
    static final String[] SHAPES = {
        ".",
        ".",
        ".",
        "day=1 day=2 day=3 day=4",
        "day=1/h=0 day=1/h=1 day=2/h=0 DAY=3/h=5",
        ". day=1 day=2",
        ". old old/deep new",
        "day=1/base day=1/delta day=2",
        "v2/day=1 v2/day=2",
        "day=1 day=2 _temporary/0 .staging/day=3",
        "day=1 day=2 backup",
        "day=1 day=2/h=1",
        "a=1/x/b=1 a=1/x/b=2",
        ". day=",
    };

    private static final String[] HIDDEN = {"_SUCCESS", ".part-0.swp", "_metadata", "_common_metadata"};

    static LocalTable draw(Draw draw, Path root, String shape, String... suffixes) throws IOException {
        long largest = draw.oneOf(1L, 8L, 64L, 300L, 2000L) * Draw.MIB;
        int files = (int) draw.magnitude(1, 40);
        for (String name : shape.split(" ")) {
            Path directory = Files.createDirectories(root.resolve(name).normalize());
            for (int i = draw.between(1, files); i > 0; i--) {
                sparse(directory.resolve("part-" + i + draw.oneOf(suffixes)), draw.fileSize(largest));
            }
            if (draw.oneIn(6)) {
                sparse(directory.resolve("new" + draw.oneOf(suffixes) + "._COPYING_"), draw.fileSize(largest));
            }
            if (draw.oneIn(3)) {
                sparse(directory.resolve(draw.oneOf(HIDDEN)), draw.fileSize(largest));
            }
        }
        return new LocalTable(root);
    }

    private static void sparse(Path file, long size) throws IOException {
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.setLength(size);
        }
    }

    /** Saves what {@code hdfs dfs -ls -R} would print, and returns the arguments that name it. */
    List<String> asListing() throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.skip(1).sorted().toList()) {
                boolean directory = Files.isDirectory(path);
                lines.add("%s etl hadoop %d 2026-01-01 12:00 /t/%s"
                        .formatted(
                                directory ? "drwxr-xr-x   -" : "-rw-r--r--   3",
                                directory ? 0 : Files.size(path),
                                root.relativize(path)));
            }
        }
        return List.of(
                "--listing", Files.write(root.resolveSibling("ls.txt"), lines).toString());
    }
}
