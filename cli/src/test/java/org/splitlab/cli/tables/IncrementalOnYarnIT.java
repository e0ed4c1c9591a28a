package org.splitlab.cli.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.tables.IncrementalCommandTest.execute;

import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.YarnCluster;

@Tag("slow")
class IncrementalOnYarnIT {
    @TempDir
    java.nio.file.Path directory;

    @Test
    void mapsOnYarnGoOnFromAPositionInHdfs() throws Exception {
        String url = "jdbc:h2:" + directory.resolve("shop");
        Object[] command = {
            "import",
            "--connect",
            url,
            "--table",
            "t",
            "--incremental",
            "append",
            "--check-column",
            "id",
            "-m",
            1,
            "--target-dir",
            "/nightly"
        };
        YarnCluster cluster = YarnCluster.shared();
        execute(url, "CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (1), (3)");
        cluster.launcher(ArrayUtils.add(command, "-Dmapreduce.framework.name=local"))
                .succeeded();

        execute(url, "INSERT INTO t VALUES (2), (4)");
        cluster.hadoopJar(command).succeeded();

        assertThat(cluster.read(new Path("/nightly/part-m-00000"))).isEqualTo("1\n3\n");
        assertThat(cluster.read(new Path("/nightly/part-m-00001"))).isEqualTo("2\n4\n");
        assertThat(cluster.fileSystem().listStatus(new Path("/nightly/_position")))
                .extracting(entry -> entry.getPath().getName())
                .containsExactly("run-00002");
    }
}
