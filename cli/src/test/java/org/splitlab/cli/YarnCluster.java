package org.splitlab.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Comparator.naturalOrder;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.ShellBasedUnixGroupsMapping;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.RunJar;

/**
 * The one {@code splitlab cluster} that all integration tests share: HDFS with three nodes on two racks, and YARN,
 * under Kerberos. It starts on first use and stops with this JVM. Its containers know our classes only from the job's jar.
 *
 * <p>From then on Kerberos is on in this JVM, so integration tests run their local jobs as processes.
 *
 * <pre>{@code
 * YarnCluster cluster = YarnCluster.shared();
 * cluster.fileSystem().copyFromLocalFile(books, new Path("/books"));
 * int maps = cluster.hadoopJar("wordcount", "--json", "/books", "/counts").succeeded().json().get("maps").asInt();
 * }</pre>
 */
public final class YarnCluster {
    /** The tests' tasks end before the optimising compiler would pay. .ci/run adds a class-data archive. */
    private static final String CONTAINER_OPTIONS =
            System.getenv().getOrDefault("CONTAINER_JAVA_OPTS", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1");

    private static YarnCluster shared;

    private final java.nio.file.Path directory = Packaged.HOME.resolve("test cluster ${user.name}");
    private final Packaged process;

    private YarnCluster() throws IOException, InterruptedException {
        FileUtil.fullyDelete(directory.toFile());
        String asGuest = "-Dhadoop.proxyuser." + System.getProperty("user.name");
        process = new Packaged(Packaged.launcher(
                "cluster",
                directory,
                "--nodes",
                3,
                "--racks",
                2,
                asGuest + ".hosts=*",
                asGuest + ".users=guest",
                "-Dyarn.app.mapreduce.am.command-opts=-Xmx820m --add-opens=java.base/java.lang=ALL-UNNAMED "
                        + CONTAINER_OPTIONS,
                "-Dmapreduce.map.java.opts=" + CONTAINER_OPTIONS,
                "-Dmapreduce.reduce.java.opts=" + CONTAINER_OPTIONS));
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        process.awaitOut("Ctrl-C");
        // This JVM lacks the directory on its class path, so it logs in as a service does on a production cluster.
        System.setProperty(
                "java.security.krb5.conf",
                directory.resolve("kerberos/krb5.conf").toString());
        Configuration conf = configuration();
        UserGroupInformation.setConfiguration(conf);
        UserGroupInformation.loginUserFromKeytab(
                conf.get("dfs.namenode.kerberos.principal"),
                directory.resolve("kerberos/owner.keytab").toString());
    }

    public static synchronized YarnCluster shared() throws IOException, InterruptedException {
        if (shared == null) {
            shared = new YarnCluster();
        }
        return shared;
    }

    /** Runs {@code hadoop jar splitlab.jar ARGUMENTS} against the cluster, to its end. */
    public Packaged.Result hadoopJar(Object... arguments) throws IOException, InterruptedException {
        return Packaged.run(hadoopJarCommand(arguments));
    }

    /** The same command, for {@code new Packaged(command)} to start while the test goes on. */
    public ProcessBuilder hadoopJarCommand(Object... arguments) {
        return Packaged.command(
                List.of(
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dlog4j.defaultInitOverride=true",
                        "-cp",
                        directory + ":" + Packaged.HOME.resolve("cluster/*"),
                        RunJar.class.getName(),
                        Packaged.HOME.resolve("splitlab.jar")),
                arguments);
    }

    /** Runs {@code bin/splitlab ARGUMENTS} with {@code HADOOP_CONF_DIR} set, to its end. */
    public Packaged.Result launcher(Object... arguments) throws IOException, InterruptedException {
        return Packaged.run(launcherCommand(arguments));
    }

    public ProcessBuilder launcherCommand(Object... arguments) {
        ProcessBuilder command = Packaged.launcher(arguments);
        command.environment().put("HADOOP_CONF_DIR", directory.toString());
        command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        return command;
    }

    /** Makes a directory what a production cluster's users get: its site files and krb5.conf, and no key. */
    public ProcessBuilder launcherWithoutKeys(java.nio.file.Path siteFiles, Object... arguments) throws IOException {
        for (String site : List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "mapred-site.xml")) {
            Files.copy(directory.resolve(site), siteFiles.resolve(site), REPLACE_EXISTING);
        }
        java.nio.file.Path realm =
                Files.copy(directory.resolve("kerberos/krb5.conf"), siteFiles.resolve("krb5.conf"), REPLACE_EXISTING);
        ProcessBuilder command = Packaged.launcher(arguments);
        command.environment().put("HADOOP_CONF_DIR", siteFiles.toString());
        command.environment().put("JAVA_OPTS", "-Djava.security.krb5.conf=" + realm);
        return command;
    }

    /** A fresh copy of what a client reads from {@link #directory}. */
    public Configuration configuration() {
        Configuration conf = new JobConf();
        for (String site : List.of("core", "hdfs", "yarn", "mapred")) {
            conf.addResource(new Path(directory.resolve(site + "-site.xml").toUri()));
        }
        conf.set("hadoop.security.authentication", "kerberos");
        conf.set("hadoop.security.group.mapping", ShellBasedUnixGroupsMapping.class.getName());
        return conf;
    }

    /** Shared by all tests, so don't close it. */
    public FileSystem fileSystem() throws IOException {
        return FileSystem.get(configuration());
    }

    /** The text of a file on HDFS. */
    public String read(Path file) throws IOException {
        try (InputStream in = fileSystem().open(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** A counter of the job that was submitted last, as YARN itself tells it. */
    public long counterOfLastJob(Enum<?> counter) throws IOException, InterruptedException {
        Cluster yarn = new Cluster(configuration());
        try {
            return yarn.getJob(lastJob()).getCounters().findCounter(counter).getValue();
        } finally {
            yarn.close();
        }
    }

    public JobID lastJob() throws IOException, InterruptedException {
        Cluster yarn = new Cluster(configuration());
        try {
            return Arrays.stream(yarn.getAllJobStatuses())
                    .map(JobStatus::getJobID)
                    .max(naturalOrder())
                    .orElseThrow();
        } finally {
            yarn.close();
        }
    }

    /** The links that the cluster printed, with their token: to HDFS, YARN and the job history. */
    public List<String> links() throws IOException {
        return Pattern.compile("http://\\S+")
                .matcher(process.out())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** The daemons' JVM. */
    public ProcessHandle daemons() {
        return daemonsOf(process);
    }

    public static ProcessHandle daemonsOf(Packaged cluster) {
        return cluster.process()
                .children()
                .filter(child -> child.info().command().orElse("").endsWith("/java"))
                .findFirst()
                .orElseThrow();
    }

    /** On HDFS: the files of running jobs, and under {@code history} the configuration and events of finished ones. */
    public Path stagingDirectory() {
        return new Path(configuration().get(MRJobConfig.MR_AM_STAGING_DIR));
    }

    /** The daemons' log, and all that YARN kept of the last job's containers, launch scripts included. */
    public String logsOfLastJob() throws IOException, InterruptedException {
        JobID job = lastJob();
        // It returns once the logs are on HDFS.
        launcher("logs", job).succeeded();
        StringBuilder logs = new StringBuilder(Files.readString(directory.resolve("logs/cluster.log"), ISO_8859_1));
        String application = job.toString().replace("job", "application");
        for (FileStatus ofNode : fileSystem().globStatus(new Path("/tmp/logs/*/*/*/" + application + "/*"))) {
            logs.append(read(ofNode.getPath()));
        }
        return logs.toString();
    }

    /** The cluster's {@code HADOOP_CONF_DIR}. */
    public java.nio.file.Path directory() {
        return directory;
    }

    /** The {@code splitlab cluster} process. The daemons and the containers descend from it. */
    public Packaged process() {
        return process;
    }

    private void stop() {
        try {
            process.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
