package org.splitlab.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterFolderTest {
    @TempDir
    Path folder;

    @Test
    void anotherClustersConfigurationIsLeftAlone() throws IOException {
        Path theirs = Files.writeString(folder.resolve("core-site.xml"), "production");

        assertThatThrownBy(() -> ClusterFolder.claim(folder, 3)).hasMessageContaining("core-site.xml was not written");
        assertThat(theirs).hasContent("production");
    }

    @Test
    void aRestartDropsTheOldAddressesAndMayAddNodes() throws IOException {
        ClusterFolder.claim(folder, 3).close();
        Path old = Files.writeString(folder.resolve("core-site.xml"), "old ports");

        ClusterFolder.claim(folder, 4).close();

        assertThat(old).doesNotExist();
        assertThatThrownBy(() -> ClusterFolder.claim(folder, 3)).hasMessageContaining("Use --nodes 4");
    }

    @Test
    void aNameThatHadoopWouldPasteIntoAShellIsRefused() {
        assertThatThrownBy(() -> ClusterFolder.claim(folder.resolve("ada's"), 3))
                .hasMessageContaining("has a ' in it");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        Files.writeString(folder.resolve("cluster.properties"), "format=2\nnodes=3\n");

        assertThatThrownBy(() -> ClusterFolder.claim(folder, 3)).hasMessageContaining("newer splitlab");
    }
}
