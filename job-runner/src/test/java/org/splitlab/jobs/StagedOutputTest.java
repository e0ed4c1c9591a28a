package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StagedOutputTest {
    @TempDir
    Path folder;

    private Path output;

    @BeforeEach
    void writeAnEarlierOutput() throws IOException {
        output = Files.createDirectory(folder.resolve("out"));
        Files.writeString(output.resolve("part-r-00000"), "old");
    }

    @Test
    void theEarlierOutputStandsUntilTheNewOneIsPublished() throws IOException {
        try (StagedOutput staged = stage(output, true, "new")) {
            assertHoldsOnly("old", 2);
            staged.publish();
        }
        assertHoldsOnly("new", 1);
    }

    @Test
    void anUnpublishedResultLeavesNoTrace() throws IOException {
        stage(output, true, "new").close();

        assertHoldsOnly("old", 1);
    }

    @Test
    void anExistingOutputIsRefused() {
        assertThatThrownBy(() -> stage(output, false, "new")).hasMessageContainingAll("already exists", "--overwrite");
    }

    @ParameterizedTest
    @ValueSource(strings = {"thesis.txt", "part-time.txt", "part-r-00000.bak", ".git"})
    void aFolderThatHoldsAnythingElseIsNeverReplaced(String name) throws IOException {
        Files.createFile(output.resolve(name));

        assertThatThrownBy(() -> stage(output, true, "new")).hasMessageContaining("holds " + name);
    }

    @Test
    void aFolderThatHoldsAnInputIsNeverReplacedEvenThroughALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), output.resolve("part-r-00000"));

        assertThatThrownBy(
                        () -> StagedOutput.open(new Configuration(), hadoop(output), true, () -> List.of(hadoop(link))))
                .hasMessageContaining("holds the input");
    }

    @Test
    void ofTwoRunsAimedAtOneNewOutputTheSecondIsRefused() throws IOException {
        FileUtil.fullyDelete(output.toFile());
        try (StagedOutput first = stage(output, false, "first");
                StagedOutput second = stage(output, false, "second")) {
            first.publish();
            assertThatThrownBy(second::publish).hasMessageContaining("already exists");
        }
        assertHoldsOnly("first", 1);
    }

    @Test
    void aRunKilledBetweenItsTwoRenamesIsUndoneByTheNext() throws Exception {
        Process dead = new ProcessBuilder("true").start();
        dead.waitFor();
        try (StagedOutput staged = stage(output, true, "new")) {
            Path workspace = Path.of(staged.folder().toUri()).getParent();
            Files.move(output, workspace.resolve("old"));
            Files.move(
                    workspace,
                    folder.resolve(workspace
                            .getFileName()
                            .toString()
                            .replace("-" + ProcessHandle.current().pid() + "-", "-" + dead.pid() + "-")));
        }

        assertThatThrownBy(() -> stage(output, false, "newer")).hasMessageContaining("already exists");
        assertHoldsOnly("old", 1);
    }

    @Test
    void anUnwritablePlaceIsNamedBeforeAnyWork() {
        assertThatThrownBy(() -> stage(output.resolve("part-r-00000/below"), false, "new"))
                .hasMessageContainingAll("Cannot write the output", "below");
    }

    private static StagedOutput stage(Path target, boolean overwrite, String result) throws IOException {
        StagedOutput staged =
                StagedOutput.open(new Configuration(), hadoop(target), overwrite, StagedOutput.Inputs.NONE);
        Files.writeString(
                Files.createDirectories(Path.of(staged.folder().toUri())).resolve("part-r-00000"), result);
        return staged;
    }

    private static org.apache.hadoop.fs.Path hadoop(Path local) {
        return new org.apache.hadoop.fs.Path(local.toUri());
    }

    private void assertHoldsOnly(String result, int entriesInParent) {
        assertThat(output.resolve("part-r-00000")).hasContent(result);
        assertThat(folder.toFile().list()).hasSize(entriesInParent);
    }
}
