package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.util.Shell;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code --overwrite} replaces, and what it leaves alone. */
class OverwriteTest {
    @TempDir
    Path directory;

    private Path monday;
    private Path tuesday;

    @BeforeEach
    void writeTheOutputsOfOtherJobs() throws IOException {
        monday = jobOutput("monday");
        tuesday = jobOutput("tuesday");
    }

    @Test
    void theLastInputSurvivesAForgottenOutput() {
        for (Run run : new Run[] {
            Run.of("wordcount", "--overwrite", monday, tuesday),
            Run.of("locate", "--word", "monday", "--overwrite", monday, tuesday)
        }) {
            assertThat(run.exitCode()).isOne();
            assertThat(run.err()).contains(tuesday.toString(), "The last argument is the output");
        }
        assertThat(tuesday.resolve("part-m-00000")).hasContent("tuesday");
        assertThat(directory.toFile().list()).containsExactlyInAnyOrder("monday", "tuesday");
    }

    @Test
    void aCommandReplacesItsOwnOutputAndAnEmptyDirectoryButNoOtherCommands() throws IOException {
        Path counts = Files.createDirectory(directory.resolve("counts"));
        Run.of("wordcount", "-D", "mapreduce.job.name=mine", "--overwrite", monday, counts)
                .succeeded();
        assertThat(counts.resolve("_SUCCESS")).hasContent("splitlab wordcount");

        Run.of("wordcount", "--overwrite", "--top", 1, tuesday, counts).succeeded();
        assertThat(Run.of("locate", "--word", "monday", "--overwrite", monday, counts)
                        .err())
                .contains("no _SUCCESS from 'splitlab locate'");

        assertThat(counts.resolve("part-r-00000")).hasContent("tuesday\t1");
        assertThat(counts.toFile().list()).containsExactlyInAnyOrder("_SUCCESS", "part-r-00000");
    }

    /** Readers that take {@code DIR/*} would find a row in a signature. */
    @Test
    void importReplacesAnUnsignedOutputAndSignsNothing() {
        Run.of("import", "-m", 1, "--overwrite", "--target-dir", tuesday).succeeded();

        assertThat(tuesday.resolve("part-m-00000")).content().doesNotContain("tuesday");
        assertThat(tuesday.resolve("_SUCCESS")).isEmptyFile();
        assertThat(tuesday.toFile().list()).hasSize(2);
    }

    @Test
    void aReplacedPageKeepsItsMode() throws IOException {
        Path page = directory.resolve("plan.html");
        Run.of("explain", "--files", "1x1k", "--html", page).succeeded();
        Files.setPosixFilePermissions(page, PosixFilePermissions.fromString("rw-------"));

        Run.of("explain", "--files", "2x1k", "--html", page).succeeded();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(page)))
                .isEqualTo("rw-------");
    }

    @Test
    void theMaskOfAnAclDoesNotBecomeTheGroupsRights() throws Exception {
        Assumptions.assumeTrue(System.getenv("CI") != null || Files.exists(Path.of("/usr/bin/setfacl")));
        Path counts = directory.resolve("counts");
        Run.of("wordcount", monday, counts).succeeded();
        Shell.execCommand("setfacl", "-m", "u:1234:r-x,g::---,o::---", counts.toString());

        Run.of("wordcount", "--overwrite", monday, counts).succeeded();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(counts)))
                .isEqualTo("rwx------");
    }

    private Path jobOutput(String word) throws IOException {
        Path output = Files.createDirectory(directory.resolve(word));
        Files.writeString(output.resolve("part-m-00000"), word);
        Files.createFile(output.resolve("_SUCCESS"));
        return output;
    }
}
