package org.splitlab.labs.code;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A JVM with little memory, whose output is discarded, and that leaves no process behind. It is no sandbox. */
final class LimitedJvm implements AutoCloseable {
    static final int HEAP_MIB = 256;

    /** The exit code of {@code -XX:+ExitOnOutOfMemoryError}. */
    static final int OUT_OF_MEMORY = 3;

    /**
     * Java can't start a process group, and loses sight of a process whose parent has ended. This kills the JVM's group
     * when the JVM ends, or when standard input does, which also happens if the marker itself is killed.
     */
    private static final String SUPERVISOR = """
            set -m
            ulimit -c 0 -f 65536
            "$@" </dev/null &
            jvm=$!
            { read -r; kill -KILL -- -$jvm; } &
            wait $jvm
            code=$?
            kill -KILL -- -$jvm $!
            exit $code
            """;

    private final Process supervisor;

    /** The directory is its working directory, its home and its place for temporary files. */
    LimitedJvm(String classPath, Class<?> main, List<String> arguments, Path directory) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", "-c", SUPERVISOR, "supervisor"));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MIB + "m",
                "-XX:MaxMetaspaceSize=128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8",
                "-Dlog4j.defaultInitOverride=true",
                "-Duser.home=" + directory,
                "-Djava.io.tmpdir=" + directory,
                "-cp",
                classPath,
                main.getName()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        // The rest may name the marker's cluster, hold passwords, or lift the limits.
        builder.environment().keySet().retainAll(Set.of("PATH", "LANG", "LC_ALL", "LC_CTYPE"));
        supervisor = builder.start();
    }

    /** Waits until the file exists, the JVM has ended or the time is up. Returns whether the file exists. */
    boolean await(Path file, Duration limit) throws InterruptedException {
        long start = System.nanoTime();
        while (!Files.exists(file) && isAlive() && System.nanoTime() - start < limit.toNanos()) {
            supervisor.waitFor(10, TimeUnit.MILLISECONDS);
        }
        return Files.exists(file);
    }

    boolean isAlive() {
        return supervisor.isAlive();
    }

    int exitCode() {
        return supervisor.exitValue();
    }

    @Override
    public void close() throws IOException {
        supervisor.getOutputStream().close();
        supervisor.onExit().join();
    }
}
