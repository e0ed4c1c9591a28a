package org.splitlab.cli.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.splitlab.cli.Packaged;

/** A word count on a cluster, whose map waits in the middle of its input until the test lets it go on. */
final class PausedJob implements AutoCloseable {
    private final File pauses;
    private final Packaged client;

    /** The input's name must have {@link PausingCodec}'s extension. */
    PausedJob(Path cluster, Path temp, long afterBytes, Object... arguments) throws IOException {
        pauses = Files.createTempDirectory(temp, "pauses").toFile();
        ProcessBuilder command = Packaged.launcher(
                "wordcount",
                "-libjars",
                Packaged.jarOf(PausingCodec.class, temp.resolve("codec.jar")),
                "-Dio.compression.codecs=" + PausingCodec.class.getName(),
                "-D" + PausingCodec.DIRECTORY + "=" + pauses,
                "-D" + PausingCodec.AFTER_BYTES + "=" + afterBytes);
        command = Packaged.command(command.command(), arguments);
        command.environment().put("HADOOP_CONF_DIR", cluster.toString());
        client = new Packaged(command);
    }

    /** Returns the task's JVM. */
    ProcessHandle awaitPause() throws IOException, InterruptedException {
        while (pauses.list().length == 0) {
            if (!client.process().isAlive()) {
                throw new AssertionError("No task paused: " + client.await());
            }
            Thread.sleep(50);
        }
        return ProcessHandle.of(Long.parseLong(pauses.list()[0])).orElseThrow();
    }

    void resume() throws IOException {
        Files.delete(pauses.listFiles()[0].toPath());
    }

    Packaged.Result await() throws IOException, InterruptedException {
        return client.await();
    }

    @Override
    public void close() throws IOException {
        client.process().destroyForcibly();
        client.close();
    }
}
