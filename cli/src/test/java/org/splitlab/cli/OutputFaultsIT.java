package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.jobs.StagedOutput;
import org.splitlab.testdata.TextGenerator;
import picocli.CommandLine.ExitCode;

/** Whatever stops a run, an earlier output remains and the next run works. */
class OutputFaultsIT {
    private static final String EARLIER = "earlier\t1\n";

    @TempDir
    Path directory;

    private Path input;
    private Path outputs;
    private Path output;
    private Path temp;

    @BeforeEach
    void writeInputAndAnEarlierOutput() throws IOException {
        input = directory.resolve("input");
        Run.of("generate", "text", input, "--files", 2, "--size", "2m").succeeded();
        outputs = directory.resolve("outputs");
        output = Files.createDirectories(outputs.resolve("counts"));
        Files.writeString(output.resolve("part-r-00000"), EARLIER);
        Files.writeString(output.resolve("_SUCCESS"), "splitlab wordcount\n");
        temp = Files.createDirectory(directory.resolve("tmp"));
    }

    @Test
    void anInterruptedRunTidiesUpAfterItself() throws Exception {
        stopMidway(Process::destroy);

        assertOutputIsAlone(EARLIER);
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aKilledRunIsTidiedUpByTheNext() throws Exception {
        stopMidway(Process::destroyForcibly);
        assertThat(output.resolve("part-r-00000")).hasContent(EARLIER);
        assertThat(outputs.toFile().list()).hasSizeGreaterThan(1);
        assertThat(temp).isNotEmptyDirectory();

        Packaged.run(wordcount()).succeeded();

        assertOutputIsAlone(rightAnswer());
        assertThat(temp).isEmptyDirectory();
    }

    /** As between two containers: the second run has the same host name, and can see no process but its own. */
    @Test
    void aLiveRunsFilesAreLeftAlone() throws Exception {
        List<String> container = List.of("unshare", "--user", "--map-root-user", "--pid", "--fork", "--mount-proc");
        ProcessBuilder second = wordcount();
        if (Packaged.run(Packaged.command(List.of("bash", "-c", "\"$@\" true", "bash"), container.toArray()))
                        .exitCode()
                == 0) {
            second.command(
                    Stream.concat(container.stream(), second.command().stream()).toList());
        }
        try (StagedOutput live = StagedOutput.open(
                new Configuration(), new org.apache.hadoop.fs.Path(output.toUri()), true, StagedOutput.Inputs.NONE)) {
            Files.writeString(
                    Files.createDirectory(Path.of(live.directory().toUri())).resolve("part-r-00000"), "live");

            Packaged.run(second).succeeded();

            live.publish();
        }
        assertOutputIsAlone("live");
    }

    @Test
    void aWriteThatFindsNoRoomFailsClearly() throws Exception {
        // A limit on file size fails a write as a full disk does, and needs no privilege. The job's own XML just fits.
        Run.of("generate", "text", input.resolve("wide"), "--files", 1, "--size", "4m", "--vocabulary", 5_000_000)
                .succeeded();
        List<String> limited = new ArrayList<>(List.of("bash", "-c", "ulimit -f 600 && exec \"$@\"", "bash"));
        limited.addAll(
                Packaged.launcher("wordcount", "--overwrite", input, output).command());

        Packaged.Result result = Packaged.run(Packaged.command(limited));

        assertThat(result.exitCode()).isEqualTo(ExitCode.SOFTWARE);
        assertThat(result.err()).hasLineCount(1).contains("File too large", output.toString());
        assertOutputIsAlone(EARLIER);
    }

    @Test
    void twoRunsAimedAtOneOutputLeaveOneWholeResult() throws Exception {
        ProcessBuilder command = Packaged.launcher("wordcount", "--overwrite", input, output);
        try (Packaged first = new Packaged(command);
                Packaged second = new Packaged(command)) {
            assertThat(List.of(first.await().exitCode(), second.await().exitCode()))
                    .contains(ExitCode.OK);
        }

        assertOutputIsAlone(rightAnswer());
    }

    private ProcessBuilder wordcount(String... options) {
        ProcessBuilder command = Packaged.launcher("wordcount", "--overwrite", input, output);
        command.command(
                Stream.concat(command.command().stream(), Stream.of(options)).toList());
        command.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=" + temp);
        return command;
    }

    private void stopMidway(Consumer<Process> signal) throws Exception {
        try (Packaged running = new Packaged(wordcount("--maps", "3000"))) {
            while (running.process().isAlive()
                    && Arrays.stream(outputs.toFile().listFiles())
                            .noneMatch(entry -> new File(entry, "result").exists())) {
                Thread.sleep(10);
            }
            signal.accept(running.process());
            assertThat(running.await().exitCode()).isGreaterThan(128);
        }
    }

    private String rightAnswer() throws IOException {
        return Files.readString(input.resolve(TextGenerator.EXPECTED_COUNTS));
    }

    private void assertOutputIsAlone(String counts) {
        assertThat(output.resolve("part-r-00000")).hasContent(counts);
        assertThat(outputs.toFile().list()).containsExactly("counts");
    }
}
