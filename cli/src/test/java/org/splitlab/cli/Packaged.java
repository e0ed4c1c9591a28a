package org.splitlab.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** The packaged product as a process of its own. */
public final class Packaged implements AutoCloseable {
    /** Holds splitlab.jar, bin, lib and cluster, as the package does. */
    public static final Path HOME = Path.of("target").toAbsolutePath();

    private static final long PATIENCE_MINUTES = 5;

    private final Path out = Files.createTempFile(HOME, "out", ".txt");
    private final Path err = Files.createTempFile(HOME, "err", ".txt");
    private final Process process;

    /** How a process ended. */
    public record Result(int exitCode, String out, String err) {
        public JsonNode json() {
            try {
                return new ObjectMapper().readTree(out);
            } catch (IOException e) {
                throw new UncheckedIOException(toString(), e);
            }
        }

        /** This result, or a failed test that shows it. */
        public Result succeeded() {
            if (exitCode != 0) {
                throw new AssertionError(toString());
            }
            return this;
        }
    }

    /** Starts the command. */
    public Packaged(ProcessBuilder command) throws IOException {
        process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    /** A command of the first words and then the arguments, blind to any cluster of the person who runs the tests. */
    public static ProcessBuilder command(List<?> first, Object... arguments) {
        ProcessBuilder command = new ProcessBuilder(Stream.concat(first.stream(), Arrays.stream(arguments))
                .map(String::valueOf)
                .toList());
        command.environment().remove("HADOOP_CONF_DIR");
        command.environment().put("SPLITLAB_CACHE", HOME.resolve("cache").toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return command;
    }

    /** {@code bin/splitlab ARGUMENTS}. */
    public static ProcessBuilder launcher(Object... arguments) {
        ProcessBuilder command = command(List.of("bash", HOME.resolve("bin/splitlab")), arguments);
        if (command.command().contains("jar") || command.command().contains("streaming")) {
            // The launcher leaves the optimising compiler on for users' jobs, but the tests' jobs are too short for it.
            command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        }
        return command;
    }

    /** Packs a test class, with those nested beside it, for a process that lacks the tests' class path. */
    public static Path jarOf(Class<?> testClass, Path jar) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Class<?> type : testClass.getNestMembers()) {
                String name = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(name));
                Files.copy(HOME.resolve("test-classes").resolve(name), out);
            }
        }
        return jar;
    }

    public static Result run(ProcessBuilder command) throws IOException, InterruptedException {
        try (Packaged running = new Packaged(command)) {
            return running.await();
        }
    }

    public Process process() {
        return process;
    }

    /** What it has printed so far. */
    public String out() throws IOException {
        return Files.readString(out);
    }

    /** Returns once it has printed the text, and fails the test if it ends first. */
    public void awaitOut(String text) throws IOException, InterruptedException {
        while (!out().contains(text)) {
            if (!process.isAlive()) {
                throw new AssertionError(await());
            }
            Thread.sleep(100);
        }
    }

    public Result await() throws IOException, InterruptedException {
        if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
            throw new AssertionError("Still running: " + process.info() + "\n" + Files.readString(err));
        }
        return new Result(process.exitValue(), out(), Files.readString(err));
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        Files.deleteIfExists(out);
        Files.deleteIfExists(err);
    }
}
