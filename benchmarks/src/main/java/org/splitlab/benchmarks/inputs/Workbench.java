package org.splitlab.benchmarks.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;

/**
 * The checkout, and the work directory that caches peers and inputs between runs.
 *
 * @param scale the share of each input's full size
 */
public record Workbench(Path checkout, Path work, double scale) {
    /** Fills an empty directory. */
    public interface Recipe {
        void makeIn(Path directory) throws Exception;
    }

    /** Works out a short text. */
    public interface Calculation {
        String result() throws Exception;
    }

    public int scaled(int fullSize) {
        return (int) Math.ceil(fullSize * scale);
    }

    /** A place for what depends on the scale. */
    public Path directory(String name) {
        return work.resolve("scale-" + scale).resolve(name);
    }

    public Path input(String name, Recipe recipe) throws Exception {
        return cached(directory("inputs").resolve(name), recipe);
    }

    public String expected(String name, Calculation calculation) throws Exception {
        Path directory = cached(
                directory("expected").resolve(name),
                empty -> Files.writeString(empty.resolve("digest"), calculation.result()));
        return Files.readString(directory.resolve("digest"));
    }

    /** The directory of jars that a profile of {@code peers/pom.xml} names. */
    public Path peer(String profile) throws Exception {
        String pom = checkout.resolve("benchmarks/peers/pom.xml").toString();
        return cached(
                work.resolve("peers").resolve(profile),
                jars -> run(List.of("mvn", "-B", "-q", "-f", pom, "-P" + profile, "-DoutputDirectory=" + jars)));
    }

    /** Only a finished directory gets its name, so an interrupted recipe starts again. */
    private static Path cached(Path directory, Recipe recipe) throws Exception {
        if (!Files.exists(directory)) {
            System.err.println("Preparing " + directory);
            Path unfinished = directory.resolveSibling(directory.getFileName() + ".unfinished");
            FileUtil.fullyDelete(unfinished.toFile());
            recipe.makeIn(Files.createDirectories(unfinished));
            Files.move(unfinished, directory);
        }
        return directory;
    }

    /** Runs a step of the preparation, and returns what it printed. */
    public static String run(List<String> command) throws IOException, InterruptedException {
        Path errors = Files.createTempFile("benchmark-", ".log");
        try {
            Process process = process(command).redirectError(errors.toFile()).start();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(String.join(" ", command) + " failed.\n" + printed + Files.readString(errors));
            }
            return printed.strip();
        } finally {
            Files.delete(errors);
        }
    }

    /** A process that the shell's settings can't point at some other Hadoop or heap size. */
    public static ProcessBuilder process(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(List.of("HADOOP_CONF_DIR", "JAVA_OPTS"));
        builder.environment().put("TZ", "UTC");
        return builder;
    }
}
