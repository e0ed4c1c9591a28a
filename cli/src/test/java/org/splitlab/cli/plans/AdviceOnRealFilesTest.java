package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

class AdviceOnRealFilesTest {
    /** Each map writes one file, with the name of each input file that it reads. */
    private static final String DRIVER = """
            import org.apache.hadoop.fs.Path;
            import org.apache.hadoop.io.*;
            import org.apache.hadoop.mapreduce.*;

            public class Driver extends org.apache.hadoop.conf.Configured implements org.apache.hadoop.util.Tool {
                public static class Names extends Mapper<LongWritable, Text, Text, NullWritable> {
                    protected void map(LongWritable offset, Text line, Context context) throws java.io.IOException, InterruptedException {
                        context.write(new Text(context.getConfiguration().get("mapreduce.map.input.file")), NullWritable.get());
                    }
                }

                public int run(String[] paths) throws Exception {
                    Job job = Job.getInstance(getConf());
                    job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
                    job.setMapperClass(Names.class);
                    job.setNumReduceTasks(0);
                    org.apache.hadoop.mapreduce.lib.input.FileInputFormat.addInputPath(job, new Path(paths[0]));
                    org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.setOutputPath(job, new Path(paths[1]));
                    %s
                    return job.waitForCompletion(false) ? 0 : 1;
                }
            }
            """;

    @TempDir
    Path temp;

    @Test
    void aJobWithThePrintedLinesRunsThePromisedMaps() throws Exception {
        Path in = Files.createDirectory(temp.resolve("in"));
        Path out = temp.resolve("out");
        for (int i = 0; i < 36; i++) {
            Files.writeString(in.resolve("file-" + i), "a".repeat(1 << 20));
        }
        String report =
                Run.of("explain", in, "--format=text", "--slots=3").succeeded().out();
        List<String> pasted = report.substring(report.indexOf("Advice:"))
                .lines()
                .filter(line -> line.startsWith("    "))
                .map(String::strip)
                .toList();
        assertThat(report).contains("which makes 3 maps");

        Path source = Files.writeString(temp.resolve("Driver.java"), DRIVER.formatted(pasted.get(0)));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {temp.toUri().toURL()}, getClass().getClassLoader())) {
            Thread.currentThread().setContextClassLoader(loader);
            Tool driver = loader.loadClass("Driver")
                    .asSubclass(Tool.class)
                    .getConstructor()
                    .newInstance();
            assertThat(ToolRunner.run(driver, (pasted.get(1) + " " + in + " " + out).split(" ")))
                    .isZero();
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }

        try (Stream<Path> files = Files.list(out)) {
            assertThat(files.filter(file -> file.getFileName().toString().startsWith("part-m-")))
                    .hasSize(3)
                    .allSatisfy(part ->
                            assertThat(Files.readAllLines(part)).hasSize(12).doesNotHaveDuplicates());
        }
    }

    @Test
    void splitsWithNoRowGroupAreFaultedAndNeverOffered() throws IOException {
        Path table = temp.resolve("orders");
        Run.of("import", "--as-parquetfile", "-m", 1, "--target-dir", table).succeeded();

        JsonNode plan = Run.of("explain", "--json", table, "-Dmapreduce.input.fileinputformat.split.maxsize=2000")
                .succeeded()
                .json();
        JsonNode tuned = Run.of("tune", "--json", table, "--maps=8").succeeded().json();

        assertThat(plan.get("diagnosis").asText()).isEqualTo("idle-maps");
        assertThat(plan.at("/recommendation/plannedMaps").asInt()).isEqualTo(1);
        assertThat(tuned.get("formats")).hasSize(3).allSatisfy(format -> {
            assertThat(format.get("maps").asInt()).as("%s", format).isEqualTo(1);
            assertThat(format.get("reason").asText()).contains("idle");
        });
    }
}
