package org.splitlab.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.DFSConfigKeys;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.mapreduce.v2.jobhistory.JHAdminConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.test.GenericTestUtils;
import org.apache.hadoop.util.ClassUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/** HDFS, YARN and the job history server under Kerberos, with a DataNode and a NodeManager for each node. */
final class LaptopCluster {
    private static final int CLUSTER_MEMORY_MB = 6144;
    private static final int LEAST_NODE_MEMORY_MB = 2048;

    /** Known only once the daemons have found free ports. */
    private static final List<String> ADDRESSES = List.of(
            CommonConfigurationKeysPublic.FS_DEFAULT_NAME_KEY,
            DFSConfigKeys.DFS_NAMENODE_HTTP_ADDRESS_KEY,
            YarnConfiguration.RM_ADDRESS,
            YarnConfiguration.RM_ADMIN_ADDRESS,
            YarnConfiguration.RM_SCHEDULER_ADDRESS,
            JHAdminConfig.MR_HISTORY_ADDRESS);

    private final Path directory;
    private final Path scratch;
    private final Topology topology;
    private final WebPorts webPorts;
    private final MiniMRYarnCluster yarn;

    /** Returns once jobs can be submitted, and the directory holds the clients' configuration. */
    LaptopCluster(Path directory, Path scratch, Topology topology, Map<String, String> overrides) throws Exception {
        this.directory = directory;
        this.scratch = scratch;
        this.topology = topology;
        webPorts = new WebPorts(directory.resolve("logs/web-ports.properties"));
        System.setProperty(GenericTestUtils.SYSPROP_TEST_DATA_DIR, scratch.toString());
        System.setProperty("hadoop.log.dir", linkTo("logs").toString());
        Path containers = directory.resolve("logs/containers");
        Files.deleteIfExists(containers);
        Files.createSymbolicLink(containers, scratch.resolve("yarn"));

        String owner = UserGroupInformation.getCurrentUser().getShortUserName();
        KerberosRealm realm = new KerberosRealm(owner, linkTo("kerberos"), scratch);
        Map<String, String> shared = sharedSettings();
        realm.addClientSettings(shared);
        shared.putAll(overrides);
        Configuration site = daemonSettings(shared, owner);
        realm.addDaemonSettings(site);
        makeDefault(site);
        Configuration conf = new YarnConfiguration(new HdfsConfiguration());
        site.forEach(setting -> conf.set(setting.getKey(), setting.getValue()));
        UserGroupInformation.setConfiguration(conf);

        startHdfs(conf);
        yarn = new MiniMRYarnCluster("yarn", topology.nodes());
        yarn.init(conf);
        for (int node = 0; node < topology.nodes(); node++) {
            yarn.getNodeManager(node)
                    .getConfig()
                    .set(YarnConfiguration.NM_WEBAPP_ADDRESS, webPorts.addressOf("node" + (node + 1)));
        }
        yarn.start();
        WebPages.mend(yarn, topology.nodes());
        ADDRESSES.forEach(key -> shared.put(key, yarn.getConfig().get(key)));
        ClientSettings.write(shared, directory);
    }

    void saveLogs() throws InterruptedException {
        LogAggregation.finish(yarn, topology.nodes());
    }

    private Map<String, String> sharedSettings() throws IOException {
        Map<String, String> settings = settingsIn("clients.properties");
        settings.put(DFSConfigKeys.DFS_REPLICATION_KEY, String.valueOf(Math.min(3, topology.nodes())));
        settings.put(
                CommonConfigurationKeysPublic.NET_TOPOLOGY_NODE_SWITCH_MAPPING_IMPL_KEY, SingleRack.class.getName());

        Path ourJar = Path.of(ClassUtil.findContainingJar(LaptopCluster.class));
        settings.put(
                MRJobConfig.MAPREDUCE_APPLICATION_CLASSPATH,
                ourJar.resolveSibling("first/*") + "," + ourJar.resolveSibling("*"));
        // A JVM that is killed would leave its performance data in /tmp.
        String containerOptions = "-XX:-UsePerfData " + KerberosRealm.javaOptions();
        String taskOptions = MRJobConfig.DEFAULT_MAPRED_ADMIN_JAVA_OPTS + containerOptions;
        settings.put(MRJobConfig.MAPRED_MAP_ADMIN_JAVA_OPTS, taskOptions);
        settings.put(MRJobConfig.MAPRED_REDUCE_ADMIN_JAVA_OPTS, taskOptions);
        settings.put(
                MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS,
                containerOptions + " --add-opens=java.base/java.net=ALL-UNNAMED -javaagent:"
                        + Files.createSymbolicLink(scratch.resolve("agent.jar"), ourJar));
        settings.put(YarnConfiguration.RM_WEBAPP_ADDRESS, webPorts.addressOf("yarn"));
        settings.put(JHAdminConfig.MR_HISTORY_WEBAPP_ADDRESS, webPorts.addressOf("history"));
        return settings;
    }

    private Configuration daemonSettings(Map<String, String> shared, String owner) throws IOException {
        Configuration conf = new Configuration(false);
        settingsIn("daemons.properties").forEach(conf::set);
        conf.set(YarnConfiguration.FS_NODE_ATTRIBUTE_STORE_ROOT_DIR, "file://" + scratch.resolve("node-attributes"));
        conf.set("hadoop.tmp.dir", scratch.toString());
        conf.setInt(
                YarnConfiguration.YARN_MINICLUSTER_NM_PMEM_MB,
                Math.max(LEAST_NODE_MEMORY_MB, CLUSTER_MEMORY_MB / topology.nodes()));
        shared.forEach(conf::set);
        // The minicluster empties this as it starts. Lost jobs' files may go, but not the history beside them.
        conf.set(MRJobConfig.MR_AM_STAGING_DIR, shared.get(MRJobConfig.MR_AM_STAGING_DIR) + "/" + owner);
        return conf;
    }

    /** For the parts that make a configuration of their own, such as the web proxy. Scratch is on the class path. */
    private void makeDefault(Configuration conf) throws IOException {
        try (OutputStream out = Files.newOutputStream(scratch.resolve("daemons-site.xml"))) {
            conf.writeXml(out);
        }
        Configuration.addDefaultResource("daemons-site.xml");
    }

    /** HDFS and YARN break on a path with a space or a comma, so neither gets to see the name of the user's directory. */
    private Path linkTo(String name) throws IOException {
        return Files.createSymbolicLink(scratch.resolve(name), Files.createDirectories(directory.resolve(name)));
    }

    private void startHdfs(Configuration conf) throws IOException {
        Path storage = linkTo("hdfs");
        conf.set(DFSConfigKeys.DFS_NAMENODE_NAME_DIR_KEY, "file://" + storage.resolve("names"));
        Configuration[] dataNodes = new Configuration[topology.nodes()];
        for (int i = 0; i < dataNodes.length; i++) {
            dataNodes[i] = new Configuration(false);
            dataNodes[i].set(DFSConfigKeys.DFS_DATANODE_DATA_DIR_KEY, "file://" + storage.resolve("node" + (i + 1)));
        }
        FileSystem files = new MiniDFSCluster.Builder(conf)
                .format(!Files.exists(storage.resolve("node1")))
                .manageNameDfsDirs(false)
                .manageDataDfsDirs(false)
                .dataNodeConfOverlays(dataNodes)
                .numDataNodes(topology.nodes())
                .hosts(topology.hostNames())
                .racks(topology.rackNames())
                .build()
                .getFileSystem();
        files.mkdirs(files.getHomeDirectory());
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
}
