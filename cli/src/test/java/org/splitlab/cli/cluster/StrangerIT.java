package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.cluster.Stranger.OWNER;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.DatanodeInfo;
import org.apache.hadoop.hdfs.protocol.LocatedBlock;
import org.apache.hadoop.hdfs.protocol.datatransfer.Sender;
import org.apache.hadoop.hdfs.server.datanode.CachingStrategy;
import org.apache.hadoop.security.token.Token;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;

/** What a {@link Stranger} gets from each port of the cluster, while a job of the owner's runs. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StrangerIT {
    private static final String SECRET = "the-exam-questions";
    private static final String FILE = "/stranger/exam.passthrough";
    private static final String NO_RPC = "SIMPLE authentication is not enabled";
    private static final String REFUSED = "(?s)HTTP/1.1 40[13] .*";

    private final YarnCluster cluster = YarnCluster.shared();
    private final DistributedFileSystem hdfs = (DistributedFileSystem) cluster.fileSystem();
    private PausedJob job;
    private String jobId;

    StrangerIT() throws IOException, InterruptedException {}

    @BeforeAll
    void startAJob(@TempDir Path temp) throws Exception {
        try (OutputStream out = hdfs.create(new org.apache.hadoop.fs.Path(FILE))) {
            out.write((SECRET + "\n").repeat(10_000).getBytes(UTF_8));
        }
        job = new PausedJob(cluster.directory(), temp, 100_000, FILE, "/stranger/counts");
        job.awaitPause();
        jobId = cluster.lastJob().toString();
    }

    @AfterAll
    void theJobIsUnharmed() throws Exception {
        try (PausedJob running = job) {
            running.resume();
            running.await().succeeded();
        }
        assertThat(cluster.lastJob()).hasToString(jobId);
        assertThat(cluster.read(new org.apache.hadoop.fs.Path("/stranger/counts/part-r-00000")))
                .isEqualTo(SECRET + "\t10000\n");
    }

    @Test
    void heCanReadNeitherTheClustersDirectoryNorItsTemporaryOne() throws IOException {
        Path containers = cluster.directory().resolve("logs/containers").toRealPath();

        assertThat(List.of(cluster.directory(), containers.getParent()))
                .extracting(directory -> PosixFilePermissions.toString(Files.getPosixFilePermissions(directory)))
                .containsOnly("rwx------");
    }

    @Test
    void hisOwnClientGetsNoFileAndRunsNoJob(@TempDir Path his) throws Exception {
        for (String site : List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "mapred-site.xml")) {
            Files.writeString(
                    his.resolve(site),
                    Files.readString(cluster.directory().resolve(site)).replace(">kerberos<", ">simple<"));
        }

        for (List<String> words : List.of(
                List.of("fs", "-cat", FILE), List.of("wordcount", FILE, "/stranger/his"), List.of("logs", jobId))) {
            ProcessBuilder command = Packaged.launcher(words.toArray());
            command.environment().putAll(Map.of("HADOOP_CONF_DIR", his.toString(), "HADOOP_USER_NAME", OWNER));
            Packaged.Result result = Packaged.run(command);

            assertThat(result.exitCode()).isEqualTo(1);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("The cluster needs Kerberos, and this client isn't set up for it.");
        }
    }

    /** So a port that a later Hadoop adds fails this test until it is known to be guarded. */
    @Test
    void everyPortOfTheDaemonsRefusesHim() throws IOException {
        Set<Integer> ports = new HashSet<>(portsOf(cluster.daemons()));
        Arrays.stream(hdfs.getDataNodeStats()).forEach(node -> ports.remove(node.getXferPort()));
        ports.removeAll(numbersIn("kerberos/krb5.conf", "kdc = 127.0.0.1:(\\d+)"));
        ports.removeAll(shufflePorts());

        assertThat(ports).hasSizeGreaterThan(20).allSatisfy(port -> {
            if (!Stranger.http(port, "GET", "/").contains("Hadoop IPC port")) {
                for (String path : List.of("/", "/conf", "/jmx", "/logs/cluster.log", "/conf?token=guessed")) {
                    assertThat(Stranger.http(port, "GET", path)).matches(REFUSED);
                    assertThat(Stranger.http(port, "GET", path, "User-Agent: Mozilla/5.0"))
                            .matches(REFUSED);
                }
            } else {
                assertThat(Stranger.rpc(port)).contains(NO_RPC);
            }
        });
    }

    @Test
    void aDataNodeGivesHimNoBlock() throws IOException {
        LocatedBlock block = hdfs.getClient().getLocatedBlocks(FILE, 0).get(0);
        ByteArrayOutputStream request = new ByteArrayOutputStream();
        new Sender(new DataOutputStream(request))
                .readBlock(
                        block.getBlock(), new Token<>(), OWNER, 0, 1000, false, CachingStrategy.newDefaultStrategy());

        assertThat(block.getLocations()).hasSize(3).allSatisfy(node -> assertThat(
                        Stranger.send(node.getXferPort(), request.toByteArray()))
                .doesNotContain(SECRET, "timed out"));
    }

    @Test
    void webHdfsGivesHimNoFile() throws IOException {
        String open = "/webhdfs/v1" + FILE + "?op=OPEN&namenoderpcaddress="
                + hdfs.getUri().getAuthority();
        Token<?> forged = hdfs.getDelegationToken(OWNER);
        forged.setPassword(new byte[20]);
        String withToken = open + "&delegation=" + forged.encodeToUrlString();

        assertThat(List.of(open, withToken)).allSatisfy(path -> {
            assertThat(Stranger.http(webPort(0), "GET", path)).matches(REFUSED);
            for (DatanodeInfo node : hdfs.getDataNodeStats()) {
                assertThat(Stranger.http(node.getInfoPort(), "GET", path)).matches(REFUSED);
            }
        });
        assertThat(Stranger.http(webPort(0), "GET", open + "&token=" + webToken()))
                .as("the same request by the owner")
                .startsWith("HTTP/1.1 307 ");
    }

    @Test
    void yarnsRestApiLetsHimNeitherSubmitNorKillNorRead() throws IOException {
        String application = jobId.replace("job", "application");
        String settings = "/proxy/" + application + "/ws/v1/mapreduce/jobs/" + jobId + "/conf";

        assertThat(List.of(
                        Stranger.http(webPort(1), "POST", "/ws/v1/cluster/apps/new-application"),
                        Stranger.http(webPort(1), "POST", "/ws/v1/cluster/apps"),
                        Stranger.http(webPort(1), "PUT", "/ws/v1/cluster/apps/" + application + "/state"),
                        Stranger.http(webPort(1), "GET", settings),
                        Stranger.http(webPort(2), "GET", "/ws/v1/history/mapreduce/jobs")))
                .allMatch(response -> response.matches(REFUSED));
        assertThat(Stranger.http(webPort(1), "GET", settings + "?token=" + webToken()))
                .as("the same request by the owner")
                .contains(FILE);
    }

    @Test
    void theShufflePortsGiveHimNoMapOutput() throws IOException {
        String path = "/mapOutput?job=" + jobId + "&reduce=0&map=" + jobId.replace("job", "attempt") + "_m_000000_0";

        assertThat(shufflePorts()).hasSize(3).allSatisfy(port -> assertThat(
                        Stranger.http(port, "GET", path, "name: mapreduce", "version: 1.0.0", "UrlHash: eA=="))
                .matches(REFUSED));
    }

    @Test
    void theApplicationMastersThreePortsRefuseHim() throws Exception {
        String container = "container" + jobId.substring("job".length()) + "_01_000001";
        List<String> answers = new ArrayList<>();
        for (ProcessHandle process : cluster.daemons().descendants().toList()) {
            String command = process.info().commandLine().orElse("");
            if (command.contains(container)
                    && process.info().command().orElse("").endsWith("/java")) {
                for (int port : portsOf(process)) {
                    boolean isRpc = Stranger.http(port, "GET", "/conf").contains("Hadoop IPC port");
                    answers.add(isRpc ? Stranger.rpc(port) : Stranger.https(port, "/conf"));
                }
            }
        }

        assertThat(answers)
                .hasSize(3)
                .filteredOn(answer -> answer.contains(NO_RPC))
                .hasSize(2);
        assertThat(answers)
                .filteredOn(answer -> !answer.contains(NO_RPC))
                .singleElement()
                .asString()
                .matches("(javax.net.ssl.SSL\\w*|java.net.Socket)Exception: .*");
    }

    private static List<Integer> portsOf(ProcessHandle process) throws IOException {
        return ListeningPort.of(process).stream().map(ListeningPort::number).toList();
    }

    private List<Integer> shufflePorts() throws IOException {
        return numbersIn("logs/cluster.log", "mapreduce_shuffle listening on port (\\d+)");
    }

    private List<Integer> numbersIn(String file, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(cluster.directory().resolve(file), ISO_8859_1))
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .toList();
    }

    private int webPort(int link) throws IOException {
        return URI.create(cluster.links().get(link)).getPort();
    }

    private String webToken() throws IOException {
        return Files.readString(cluster.directory().resolve("kerberos/web-token"));
    }
}
