package org.splitlab.cli.cluster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;

/**
 * A cluster's directory as splitlab 0.1.0 left it, less its logs and the files that name its machine. It has two nodes,
 * and each of its 1 KiB blocks lies on only one of them.
 */
class Version1ClusterIT {
    @Test
    void itOpensWithItsFilesWhole(@TempDir Path directory) throws Exception {
        FileUtil.unZip(getClass().getResourceAsStream("version-1.zip"), directory.toFile());

        try (Packaged cluster = new Packaged(Packaged.launcher("cluster", directory, "--nodes", 2))) {
            cluster.awaitOut("Ctrl-C");
            ProcessBuilder read = Packaged.launcher("fs", "-cat", "/books/hamlet.txt", "/books/numbers.txt");
            read.environment().put("HADOOP_CONF_DIR", directory.toString());

            assertThat(Packaged.run(read).succeeded().out())
                    .isEqualTo("to be or not to be\n"
                            + IntStream.rangeClosed(1, 2000)
                                    .mapToObj(n -> n + "\n")
                                    .collect(joining()));
        }
    }
}
