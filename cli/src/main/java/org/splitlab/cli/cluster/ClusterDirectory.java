package org.splitlab.cli.cluster;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.messages.UsageException;

/** A cluster's directory, held against a second cluster for as long as this is open. */
final class ClusterDirectory implements Closeable {
    private static final int FORMAT = 1;
    private static final String MARKER = "cluster.properties";
    private static final List<String> SITE_FILES =
            List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "mapred-site.xml");
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    private final Path path;
    private final FileChannel lock;

    private ClusterDirectory(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static ClusterDirectory claim(Path path, int nodes) throws IOException {
        String realPath = path.toFile().getCanonicalPath();
        if (realPath.contains("'")) {
            // The NameNode pastes it, between single quotes, into a shell command that runs df.
            throw new UsageException("HDFS can't keep its files under " + realPath
                    + ", since it has a ' in it. Choose another directory.");
        }
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new IOException(path + " is a file. The cluster needs a directory.");
        }
        if (Files.exists(path.resolve(MARKER))) {
            checkEarlierCluster(path, nodes);
        } else {
            checkNothingIsReplaced(path);
        }
        makePrivate(Files.createDirectories(path));
        FileChannel lock = FileChannel.open(path.resolve(".lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new IOException(
                    "A cluster is already running in " + path + ". Stop it, or choose another directory.");
        }
        Files.writeString(path.resolve(MARKER), "format=" + FORMAT + "\nnodes=" + nodes + "\n");
        Files.createDirectories(path.resolve("logs"));
        makePrivate(Files.createDirectories(path.resolve("kerberos")));
        for (String stale : SITE_FILES) {
            Files.deleteIfExists(path.resolve(stale));
        }
        return new ClusterDirectory(path, lock);
    }

    /** It holds the keys, the blocks and the logs, and each client loads classes from it. */
    private static void makePrivate(Path path) throws IOException {
        String remedy = " Choose a directory of your own, on a file system that has Unix permissions.";
        try {
            Files.setPosixFilePermissions(path, OWNER_ONLY);
        } catch (FileSystemException e) {
            throw new IOException("Cannot make " + path + " private: " + e.getReason() + "." + remedy);
        }
        if (!Files.getPosixFilePermissions(path).equals(OWNER_ONLY)) {
            throw new IOException("Other users could read the cluster's keys in " + path + "." + remedy);
        }
    }

    private static void checkEarlierCluster(Path path, int nodes) throws IOException {
        Properties earlier = new Properties();
        try (Reader reader = Files.newBufferedReader(path.resolve(MARKER))) {
            earlier.load(reader);
        }
        if (NumberUtils.toInt(earlier.getProperty("format")) != FORMAT) {
            throw new IOException(path.resolve(MARKER) + " is from a newer splitlab, or from another program."
                    + " Upgrade, or choose another directory.");
        }
        int earlierNodes = NumberUtils.toInt(earlier.getProperty("nodes"));
        if (nodes < earlierNodes) {
            throw new UsageException(path + " holds blocks on " + earlierNodes + " nodes, and fewer could lose some."
                    + " Use --nodes " + earlierNodes + ", or choose another directory.");
        }
    }

    private static void checkNothingIsReplaced(Path path) throws IOException {
        for (List<String> names : List.of(SITE_FILES, List.of("hdfs", "kerberos", "logs"))) {
            for (String name : names) {
                if (Files.exists(path.resolve(name), NOFOLLOW_LINKS)) {
                    throw new IOException(
                            path.resolve(name)
                                    + " was not written by 'splitlab cluster', which would replace it. Choose another directory.");
                }
            }
        }
    }

    Path path() {
        return path;
    }

    Path log() {
        return path.resolve("logs/cluster.log");
    }

    String webToken() throws IOException {
        return Files.readString(path.resolve("kerberos/web-token"));
    }

    Configuration clientConfiguration() throws IOException {
        Configuration conf = new Configuration(false);
        for (String file : SITE_FILES) {
            conf.addResource(path.resolve(file).toUri().toURL());
        }
        return conf;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
