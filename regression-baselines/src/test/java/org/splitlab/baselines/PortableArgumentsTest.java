package org.splitlab.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortableArgumentsTest {
    private final Configuration conf = new Configuration();
    private Path project;
    private PortableArguments arguments;

    @BeforeEach
    void makeProject(@TempDir Path directory) throws IOException {
        project = directory.toRealPath().resolve("my project");
        Files.createDirectories(project.resolve("data"));
        arguments = new PortableArguments(new PortablePaths(project.resolve("b.json"), conf));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HOME/data                    | {baseline}/data
            HOME/data/                   | {baseline}/data/
            file:HOME/data/*.txt         | file:{baseline}/data/*.txt
            -Dlists=HOME/data/a,HOME/b   | -Dlists={baseline}/data/a,{baseline}/b
            /usr/share/dict              | /usr/share/dict
            s/a/b/                       | s/a/b/
            /                            | /
            ${output}                    | ${output}
            """)
    void aPathNearTheBaselineMovesWithIt(String typed, String saved) throws IOException {
        String argument = typed.replace("HOME", project.toString());

        assertThat(arguments.save(argument, conf)).isEqualTo(saved);
        assertThat(arguments.restore(saved, "out", Map.of())).isEqualTo(argument);
    }

    @Test
    void aRelativePathIsRewrittenOnlyIfItNamesTheCheckout() throws IOException {
        PortableArguments inSources = new PortableArguments(new PortablePaths(Path.of("src/b.json"), conf));

        assertThat(inSources.save("target/classes", conf)).isEqualTo("target/classes");
        assertThat(inSources.save("src/main/java", conf)).isEqualTo("{baseline}/main/java");
    }

    @Test
    void onAClusterAPathLosesTheServersAddress() {
        conf.set("fs.defaultFS", "hdfs://namenode:8020");

        assertThat(arguments.save("hdfs://namenode:8020/in", conf)).isEqualTo("hdfs:///in");
        assertThat(arguments.save(project + "/data", conf)).isEqualTo(project + "/data");
    }

    @Test
    void shippedFilesKeepTheirLinkNames() throws IOException {
        String uris = "file:" + project.toUri().getRawPath() + "data/a%20b%2Cc.txt#words,hdfs:///lib/x.jar";

        assertThat(arguments.saveFiles(uris)).isEqualTo("data/a%20b%2Cc.txt#words,hdfs:///lib/x.jar");
        assertThat(arguments.restoreFiles(arguments.saveFiles(uris))).isEqualTo(uris);
    }

    @Test
    void fillsInTheOutputAndVariables() throws IOException {
        assertThat(arguments.restore("{output}/{env:DAY}", "/$1", Map.of("DAY", "$2")))
                .isEqualTo("/$1/$2");
        assertThatThrownBy(() -> arguments.restore("{env:DAY}", "out", Map.of()))
                .hasMessageContaining("Set the environment variable DAY.");
    }
}
