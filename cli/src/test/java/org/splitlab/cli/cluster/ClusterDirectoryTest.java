package org.splitlab.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterDirectoryTest {
    @TempDir
    Path directory;

    @Test
    void anotherClustersConfigurationIsLeftAlone() throws IOException {
        Path theirs = Files.writeString(directory.resolve("core-site.xml"), "production");

        assertThatThrownBy(() -> ClusterDirectory.claim(directory, 3))
                .hasMessageContaining("core-site.xml was not written");
        assertThat(theirs).hasContent("production");
    }

    @Test
    void aRestartDropsTheOldAddressesAndMayAddNodes() throws IOException {
        ClusterDirectory.claim(directory, 3).close();
        Path old = Files.writeString(directory.resolve("core-site.xml"), "old ports");

        ClusterDirectory.claim(directory, 4).close();

        assertThat(old).doesNotExist();
        assertThatThrownBy(() -> ClusterDirectory.claim(directory, 3)).hasMessageContaining("Use --nodes 4");
    }

    @Test
    void aNameThatHadoopWouldPasteIntoAShellIsRefused() {
        assertThatThrownBy(() -> ClusterDirectory.claim(directory.resolve("ada's"), 3))
                .hasMessageContaining("has a ' in it");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void aDirectoryThatOthersCouldReadOrWriteBecomesPrivate() throws IOException {
        Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwxrwxr-x"));

        ClusterDirectory.claim(directory, 3).close();

        assertThat(Files.getPosixFilePermissions(directory)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        Files.writeString(directory.resolve("cluster.properties"), "format=2\nnodes=3\n");

        assertThatThrownBy(() -> ClusterDirectory.claim(directory, 3)).hasMessageContaining("newer splitlab");
    }
}
