package org.splitlab.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Runs a driver in Hadoop's local mode, within the test's JVM, and holds what it wrote. */
public record LocalRun(List<List<String>> parts) {
    /** The output directory is the last argument. */
    public static LocalRun of(Tool driver, Object... arguments) throws Exception {
        Configuration conf = new Configuration();
        // By default the driver looks once a second whether the job has ended, and each map takes 100 MB for sorting.
        conf.setInt("mapreduce.client.progressmonitor.pollinterval", 10);
        conf.setInt("mapreduce.task.io.sort.mb", 1);
        Path output = (Path) arguments[arguments.length - 1];
        conf.set("hadoop.tmp.dir", output.resolveSibling("hadoop").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                output.resolveSibling("staging").toString());

        String[] args = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        assertEquals(0, ToolRunner.run(conf, driver, args), "The job failed. Its log says why.");
        List<List<String>> parts = new ArrayList<>();
        try (Stream<Path> files = Files.list(output)) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().startsWith("part-")) {
                    parts.add(Files.readAllLines(file));
                }
            }
        }
        return new LocalRun(parts);
    }

    /** The lines of all part files, in order. */
    public List<String> lines() {
        return parts.stream().flatMap(List::stream).toList();
    }
}
