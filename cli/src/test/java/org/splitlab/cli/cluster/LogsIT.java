package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;

/** A job whose first attempt is killed and whose last fails, as {@code splitlab logs} and a browser show it. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LogsIT {
    private static final Pattern BROKEN_PAGE = Pattern.compile(
            "Sorry, got error|Logs not available|No logs available|Aggregation is not enabled|Cannot get container logs"
                    + "|Failed redirect|Failed while trying|Exception reading log|Failed to read");

    private final YarnCluster cluster = YarnCluster.shared();

    @TempDir
    Path temp;

    LogsIT() throws IOException, InterruptedException {}

    @Test
    void aFailedJobNamesTheCommandThatShowsItsFailedAttemptsFirst() throws Exception {
        write("/logs/in/good.txt", "to be or not to be\n".repeat(1000).getBytes(UTF_8));
        write("/logs/in/truncated.gz", new byte[] {0x1f, (byte) 0x8b, 8, 0});

        Packaged.Result job =
                cluster.launcher("wordcount", "-Dmapreduce.map.maxattempts=2", "--maps", 2, "/logs/in", "/logs/failed");

        String id = cluster.lastJob().toString();
        assertThat(job.err()).contains("truncated.gz").endsWith("splitlab logs " + id + "\n");
        String text = cluster.launcher("logs", id).succeeded().out();
        assertThat(text.lines().filter(line -> line.startsWith("== ")))
                .hasSize(4)
                .satisfiesExactly(
                        heading -> assertThat(heading).contains("_0 failed"),
                        heading -> assertThat(heading).contains("_1 failed"),
                        heading -> assertThat(heading).contains("Application master"),
                        heading -> assertThat(heading).doesNotContain("failed"));

        JsonNode containers = cluster.hadoopJar("logs", "--json", id.replace("job", "application"))
                .succeeded()
                .json()
                .get("containers");
        assertThat(containers.findValuesAsText("failed")).containsExactly("true", "true", "false", "false");
        assertThat(containers.at("/0/logs/syslog").asText()).contains("Exception running child", "truncated.gz");
        assertThat(text).contains(containers.at("/3/logs/syslog").asText());
    }

    @Test
    void everyLinkWorksWhileAJobRunsAndAfterIt() throws Exception {
        write("/logs/text.passthrough", "to be or not to be\n".repeat(10_000).getBytes(UTF_8));
        try (BrowserTab browser = new BrowserTab(temp.resolve("profile"));
                PausedJob job =
                        new PausedJob(cluster.directory(), temp, 100_000, "/logs/text.passthrough", "/logs/counts")) {
            String yarn = cluster.links().get(1);
            assertThat(browser.open(yarn.substring(0, yarn.indexOf('?'))).text())
                    .contains("Open one of the links");
            job.awaitPause();
            String id = cluster.lastJob().toString();
            Packaged.Result early = cluster.launcher("logs", id);
            assertThat(early.err()).contains("has not ended");
            String trackingUrl = early.err().replaceFirst("(?s).*(http://\\S+).*", "$1");

            assertThat(followAll(browser, id, yarn, trackingUrl))
                    .anyMatch(page -> page.url().contains("/mapreduce/task/")
                            && page.text().contains("RUNNING"))
                    .anyMatch(page -> page.url().contains("/node/containerlogs/")
                            && page.text().contains("Processing split"));

            job.resume();
            job.await().succeeded();
            cluster.launcher("logs", id).succeeded();

            assertThat(browser.open(trackingUrl).url()).contains("/jobhistory/job/" + id);
            assertThat(followAll(browser, id, yarn, cluster.links().get(2)))
                    .anyMatch(page -> page.url().contains("/jobhistory/logs/")
                            && page.text().contains("Processing split"));
            int dataNode = ((DistributedFileSystem) cluster.fileSystem()).getDataNodeStats()[0].getInfoPort();
            assertThat(browser.open("http://node1.localhost:" + dataNode + "/datanode.html")
                            .text())
                    .contains("DataNode on");
        }
    }

    /** Follows one link of each kind, but none to other jobs. */
    private static List<BrowserTab.Page> followAll(BrowserTab browser, String job, String... starts) throws Exception {
        String number = job.substring("job".length());
        List<BrowserTab.Page> pages = new ArrayList<>();
        List<String> broken = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Deque<String> links = new ArrayDeque<>(List.of(starts)); !links.isEmpty(); ) {
            String link = links.remove();
            BrowserTab.Page page = browser.open(link);
            pages.add(page);
            if (page.status() != 200
                    || (!page.url().contains("/logs/cluster")
                            && BROKEN_PAGE.matcher(page.text()).find())) {
                broken.add(link + " gave " + page.status() + ": "
                        + StringUtils.abbreviate(StringUtils.normalizeSpace(page.text()), 300));
            }
            page.links().stream()
                    .map(next -> next.replaceFirst("#.*", ""))
                    .filter(next -> next.startsWith("http") && !next.contains("apache.org"))
                    .filter(next -> next.contains(number) || !next.matches(".*_\\d{13}_.*"))
                    .filter(next -> !next.contains("/logs/containers/") && !next.contains("/logs/?C="))
                    .filter(next -> seen.add(kindOf(next)))
                    .forEach(links::add);
        }
        assertThat(broken).isEmpty();
        return pages;
    }

    /**
     * Leaves out numbers, and which counter, state or log file is meant. The states that our job has and the syslog
     * stay, and so does whether it is the application master's container or the first task's.
     */
    private static String kindOf(String link) {
        return link.replaceFirst("(counter/\\w+)/.*", "$1")
                .replaceFirst("/(?!RUNNING|SUCCESSFUL)[A-Z_]+$|(?<=/nodes)/[a-z]+$", "/")
                .replaceFirst("/(?!syslog/)[\\w.]+/\\?start=", "")
                .replaceAll("_01_00000[12]\\b", "$0c")
                .replaceAll("\\d+\\b", "");
    }

    private void write(String file, byte[] bytes) throws IOException {
        try (OutputStream out = cluster.fileSystem().create(new org.apache.hadoop.fs.Path(file))) {
            out.write(bytes);
        }
    }
}
