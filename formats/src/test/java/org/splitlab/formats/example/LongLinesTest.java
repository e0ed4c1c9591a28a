package org.splitlab.formats.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.testdata.TextCodec;

class LongLinesTest {
    @Test
    void runsOnStockLocalMode(@TempDir Path directory) throws Exception {
        Path input = Files.createDirectory(directory.resolve("input"));
        String longLine = "x".repeat(73);
        Files.writeString(input.resolve("a.txt"), "short\r\n" + longLine);
        Files.write(input.resolve("b.txt.gz"), TextCodec.GZIP.compress((longLine + "\nshort\n").getBytes(UTF_8)));
        Configuration conf = new Configuration();
        conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 50);

        Job job = LongLines.job(
                conf,
                new org.apache.hadoop.fs.Path(input.toUri()),
                new org.apache.hadoop.fs.Path(directory.resolve("out").toUri()));

        assertThat(job.waitForCompletion(false)).isTrue();
        assertThat(Files.readAllLines(directory.resolve("out/part-r-00000")))
                .containsExactly(
                        "file:" + input + "/a.txt\t7\t" + longLine, "file:" + input + "/b.txt.gz\t0\t" + longLine);
    }

    @Test
    void isTheExampleInTheDocs() throws IOException {
        String source = Files.readString(Path.of("src/test/java/org/splitlab/formats/example/LongLines.java"));

        assertThat(Files.readString(Path.of("../docs/formats.md")))
                .contains(source.substring(source.indexOf("import ")));
    }
}
