package org.splitlab.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.hdfs.DFSConfigKeys;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.mapreduce.v2.jobhistory.JHAdminConfig;
import org.apache.hadoop.test.GenericTestUtils;
import org.apache.hadoop.util.ClassUtil;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** HDFS, YARN and the job history server, with a DataNode and a NodeManager for each node. */
final class LaptopCluster implements Closeable {
    private static final int CLUSTER_MEMORY_MB = 6144;
    private static final int LEAST_NODE_MEMORY_MB = 2048;

    /** Known only once the daemons have found free ports. */
    private static final List<String> ADDRESSES = List.of(
            CommonConfigurationKeysPublic.FS_DEFAULT_NAME_KEY,
            DFSConfigKeys.DFS_NAMENODE_HTTP_ADDRESS_KEY,
            YarnConfiguration.RM_ADDRESS,
            YarnConfiguration.RM_SCHEDULER_ADDRESS,
            YarnConfiguration.RM_WEBAPP_ADDRESS,
            JHAdminConfig.MR_HISTORY_ADDRESS,
            JHAdminConfig.MR_HISTORY_WEBAPP_ADDRESS);

    private final Deque<Closeable> started = new ArrayDeque<>();
    private final Path directory;
    private final Topology topology;

    LaptopCluster(Path directory, Topology topology) {
        this.directory = directory;
        this.topology = topology;
    }

    /** Returns once jobs can be submitted, and the directory holds the clients' configuration. */
    synchronized void start(Map<String, String> overrides) throws IOException, ReflectiveOperationException {
        Map<String, String> shared = sharedSettings();
        shared.putAll(overrides);
        Configuration conf = new YarnConfiguration(new HdfsConfiguration());
        settingsIn("daemons.properties").forEach(conf::set);
        conf.setInt(
                YarnConfiguration.YARN_MINICLUSTER_NM_PMEM_MB,
                Math.max(LEAST_NODE_MEMORY_MB, CLUSTER_MEMORY_MB / topology.nodes()));
        shared.forEach(conf::set);

        startHdfs(conf, useScratchDirectory(conf));
        Configuration running = startYarn(conf);
        ADDRESSES.forEach(key -> shared.put(key, running.get(key)));
        ClientSettings.write(shared, directory);
    }

    private Map<String, String> sharedSettings() throws IOException {
        Map<String, String> settings = settingsIn("clients.properties");
        settings.put(DFSConfigKeys.DFS_REPLICATION_KEY, String.valueOf(Math.min(3, topology.nodes())));
        Path jars = Path.of(ClassUtil.findContainingJar(LaptopCluster.class)).resolveSibling("*");
        settings.put(MRJobConfig.MAPREDUCE_APPLICATION_CLASSPATH, jars.toString());
        settings.put(
                CommonConfigurationKeysPublic.NET_TOPOLOGY_NODE_SWITCH_MAPPING_IMPL_KEY, SingleRack.class.getName());
        return settings;
    }

    /** HDFS and YARN break on a path with a space or a comma, so neither gets to see the name of the user's directory. */
    private Path useScratchDirectory(Configuration conf) throws IOException {
        Path scratch = Files.createTempDirectory("splitlab-cluster-");
        // Last of all, since hooks of the DataNodes still write through it.
        ShutdownHookManager.get().addShutdownHook(() -> removeRemains(scratch), 0);
        System.setProperty(GenericTestUtils.SYSPROP_TEST_DATA_DIR, scratch.toString());
        System.setProperty("java.io.tmpdir", scratch.toString());
        conf.set("hadoop.tmp.dir", scratch.toString());
        Path link = directory.resolve("logs/containers");
        Files.deleteIfExists(link);
        Files.createSymbolicLink(link, scratch.resolve("yarn"));
        started.push(() -> Files.deleteIfExists(link));
        return scratch;
    }

    private void startHdfs(Configuration conf, Path scratch) throws IOException {
        Path storage =
                Files.createSymbolicLink(scratch.resolve("hdfs"), Files.createDirectories(directory.resolve("hdfs")));
        conf.set(DFSConfigKeys.DFS_NAMENODE_NAME_DIR_KEY, "file://" + storage.resolve("names"));
        Configuration[] dataNodes = new Configuration[topology.nodes()];
        for (int i = 0; i < dataNodes.length; i++) {
            dataNodes[i] = new Configuration(false);
            dataNodes[i].set(DFSConfigKeys.DFS_DATANODE_DATA_DIR_KEY, "file://" + storage.resolve("node" + (i + 1)));
        }
        MiniDFSCluster hdfs = new MiniDFSCluster.Builder(conf)
                .format(!Files.exists(storage.resolve("node1")))
                .manageNameDfsDirs(false)
                .manageDataDfsDirs(false)
                .dataNodeConfOverlays(dataNodes)
                .numDataNodes(topology.nodes())
                .hosts(topology.hostNames())
                .racks(topology.rackNames())
                .checkExitOnShutdown(false)
                .build();
        started.push(hdfs::shutdown);
        FileSystem files = hdfs.getFileSystem();
        files.mkdirs(files.getHomeDirectory());
    }

    private Configuration startYarn(Configuration conf) throws ReflectiveOperationException {
        MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn", topology.nodes());
        yarn.init(conf);
        // YARN keeps nothing that we need, and each NodeManager would take 13 s to stop. They end with the JVM.
        started.push(() -> {
            yarn.getResourceManager().stop();
            killContainers();
        });
        yarn.start();
        WebPages.separate(yarn, topology.nodes());
        return yarn.getConfig();
    }

    private static void removeRemains(Path scratch) {
        killContainers();
        FileUtil.fullyDelete(scratch.toFile());
    }

    /** They run in sessions of their own, which Ctrl-C doesn't reach. */
    private static void killContainers() {
        ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroyForcibly);
    }

    private static Map<String, String> settingsIn(String resource) throws IOException {
        Properties properties = new Properties();
        try (InputStream in = LaptopCluster.class.getResourceAsStream(resource)) {
            properties.load(in);
        }
        Map<String, String> settings = new TreeMap<>();
        properties.stringPropertyNames().forEach(key -> settings.put(key, properties.getProperty(key)));
        return settings;
    }

    @Override
    public synchronized void close() {
        while (!started.isEmpty()) {
            IOUtils.closeStream(started.pop());
        }
    }
}
