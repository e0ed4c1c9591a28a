package org.splitlab.cli.cluster;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.hadoop.fs.BlockLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;

class ClusterIT {
    private final YarnCluster cluster = YarnCluster.shared();

    ClusterIT() throws IOException, InterruptedException {}

    @Test
    void fsPutsBlocksOnThreeNodesInTwoRacks(@TempDir Path temp) throws Exception {
        Path file = Files.write(temp.resolve("two-blocks"), new byte[2048]);

        cluster.launcher("fs", "-D", "dfs.blocksize=1k", "-put", file).succeeded();

        assertThat(cluster.launcher("fs", "-ls", "-h").succeeded().out()).containsPattern("2 K .* two-blocks");
        BlockLocation[] blocks =
                cluster.fileSystem().getFileBlockLocations(new org.apache.hadoop.fs.Path("two-blocks"), 0, 2048);
        assertThat(blocks).hasSize(2);
        assertThat(blocks[0].getHosts())
                .containsExactlyInAnyOrder("node1.localhost", "node2.localhost", "node3.localhost");
        assertThat(blocks[0].getTopologyPaths())
                .extracting(path -> path.substring(0, path.lastIndexOf('/')))
                .containsExactlyInAnyOrder("/rack1", "/rack1", "/rack2");
    }

    @Test
    void eachWebAddressServesItsOwnDaemon() throws Exception {
        HttpClient browser = HttpClient.newBuilder()
                .cookieHandler(new CookieManager())
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        List<String> titles = List.of("Hadoop Administration", "About the Cluster", "JobHistory");

        assertThat(cluster.links()).zipSatisfy(titles, (address, title) -> assertThat(browser.sendAsync(
                                HttpRequest.newBuilder(URI.create(address)).build(),
                                HttpResponse.BodyHandlers.ofString())
                        .join()
                        .body())
                .contains(title));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyTheShufflePortsListenBeyondLoopback() throws IOException {
        String log = Files.readString(cluster.directory().resolve("logs/cluster.log"));
        Set<Integer> shufflePorts = found("mapreduce_shuffle listening on port (\\d+)", log).stream()
                .map(Integer::valueOf)
                .collect(toSet());

        List<ListeningPort> ports = ListeningPort.of(cluster.daemons());

        assertThat(shufflePorts).hasSize(3);
        assertThat(ports).hasSizeGreaterThan(20);
        assertThat(ports)
                .filteredOn(port -> !port.loopback())
                .extracting(ListeningPort::number)
                .containsExactlyInAnyOrderElementsOf(shufflePorts);
    }

    @Test
    void aClientOnJava8CanLoadTheLogin() throws IOException {
        byte[] classFile = Files.readAllBytes(cluster.directory().resolve("kerberos/OwnerLogin.class"));

        assertThat(classFile[7]).as("the major version").isEqualTo((byte) 52);
    }

    @Test
    void noJobRunsLocallyBecauseItsClusterIsMistypedOrStillStarting(@TempDir Path temp) throws Exception {
        Path text = Files.writeString(temp.resolve("cluster.properties"), "format=1\nnodes=3\n");
        ProcessBuilder wordCount = Packaged.launcher("wordcount", text, temp.resolve("counts"));

        wordCount.environment().put("HADOOP_CONF_DIR", temp + "-typo");
        assertThat(Packaged.run(wordCount).err()).contains("-typo, which is not a directory that you can read");
        wordCount.environment().put("HADOOP_CONF_DIR", temp.toString());
        assertThat(Packaged.run(wordCount).err()).contains("is not ready");
        assertThat(temp.resolve("counts")).doesNotExist();
    }

    @Test
    void aSecondClusterInTheSameDirectoryIsRefused() throws Exception {
        Packaged.Result second = cluster.launcher("cluster", cluster.directory());

        assertThat(second.exitCode()).isEqualTo(1);
        assertThat(second.err()).contains("already running");
        assertThat(cluster.directory().resolve("core-site.xml")).exists();
    }

    @Test
    void ourClassesAndTheClustersStayApart() throws IOException {
        for (String ours : List.of("splitlab.jar", "lib/bundled/splitlab-dependencies.jar")) {
            assertThat(entriesOf(Packaged.HOME.resolve(ours)))
                    .noneMatch(name -> name.matches("org/(apache/hadoop|splitlab/cluster)/.*"));
        }
        assertThat(Packaged.HOME.resolve("lib").toFile().list())
                .noneMatch(name -> name.matches(".*(-tests\\.jar|cluster.*|yarn-server-(node|resource)manager.*)"));
        for (File jar : Packaged.HOME.resolve("cluster").toFile().listFiles(File::isFile)) {
            assertThat(entriesOf(jar.toPath())).noneMatch(name -> name.matches("org/splitlab/(?!cluster/).*\\.class"));
        }
    }

    private static List<String> entriesOf(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
