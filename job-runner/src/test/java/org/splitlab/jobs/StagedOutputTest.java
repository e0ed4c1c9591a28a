package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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
    Path directory;

    private Path output;

    @BeforeEach
    void writeAnEarlierOutput() throws IOException {
        output = Files.createDirectory(directory.resolve("out"));
        Files.writeString(output.resolve("part-r-00000"), "old");
    }

    @Test
    void theEarlierOutputRemainsUntilTheNewOneIsPublished() throws IOException {
        try (StagedOutput staged = stage(output, true, "new")) {
            assertThat(output.resolve("part-r-00000")).hasContent("old");
            staged.publish();
        }
        assertHoldsOnly("new");
    }

    @Test
    void anUnpublishedResultLeavesNoTrace() throws IOException {
        stage(output, true, "new").close();

        assertHoldsOnly("old");
    }

    @Test
    void anExistingOutputIsRefused() {
        assertThatThrownBy(() -> stage(output, false, "new"))
                .isInstanceOf(JobFailedException.OutputExists.class)
                .hasMessageContaining("already exists");
    }

    @ParameterizedTest
    @ValueSource(strings = {"thesis.txt", "part-time.txt", "part-r-00000.bak", ".git"})
    void aDirectoryThatHoldsAnythingElseIsNeverReplaced(String name) throws IOException {
        Files.createFile(output.resolve(name));

        assertThatThrownBy(() -> stage(output, true, "new")).hasMessageContaining("holds " + name);
    }

    @Test
    void aDirectoryThatHoldsAnInputIsNeverReplacedEvenThroughALink() throws IOException {
        Path link = Files.createSymbolicLink(directory.resolve("link"), output.resolve("part-r-00000"));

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
        assertHoldsOnly("first");
    }

    @Test
    void aRunKilledBetweenItsTwoRenamesIsUndoneByTheNext() throws Exception {
        try (StagedOutput staged = stage(output, true, "new")) {
            Path workspace = Path.of(staged.directory().toUri()).getParent();
            Files.move(output, workspace.resolve("old/out"));
            // Another process's name, and a lock file that nobody holds.
            String dead = workspace.getFileName().toString().replaceFirst("\\w+-\\d+$", "dead-1");
            Files.move(workspace, directory.resolve(dead));
            Files.createFile(directory.resolve(dead + ".lock"));
        }

        assertThatThrownBy(() -> stage(output, false, "newer")).hasMessageContaining("already exists");
        assertHoldsOnly("old");
    }

    @Test
    void aResultCanBeThrownAwayAndMadeAgain() throws IOException {
        stage(output, true, "discarded").close();
        try (StagedOutput second = stage(output, true, "second")) {
            second.publish();
        }
        assertHoldsOnly("second");
    }

    @Test
    void aReadOnlyOutputIsNeverReplaced() throws IOException {
        Files.setPosixFilePermissions(output, PosixFilePermissions.fromString("r-x------"));

        assertThatThrownBy(() -> stage(output, true, "new")).hasMessageContaining("is read-only");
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
                Files.createDirectories(Path.of(staged.directory().toUri())).resolve("part-r-00000"), result);
        return staged;
    }

    private static org.apache.hadoop.fs.Path hadoop(Path local) {
        return new org.apache.hadoop.fs.Path(local.toUri());
    }

    private void assertHoldsOnly(String result) {
        assertThat(output.resolve("part-r-00000")).hasContent(result);
        assertThat(directory.toFile().list()).containsExactly("out");
    }
}
