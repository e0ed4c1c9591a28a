package org.splitlab.cli;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs and scripts that were written for the first release. */
class Version1InterfaceTest {
    private static final Path STORED = Path.of("src/test/resources/version-1/interface");

    @TempDir
    Path directory;

    @Test
    void aProgramThatFollowsItsDocsCompilesAndSeesTheSame() throws Exception {
        String source = STORED.resolve("DocumentedNames.java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", directory.toString(), source))
                .isZero();
        ClassLoader earlier = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader program =
                new URLClassLoader(new URL[] {directory.toUri().toURL()}, earlier)) {
            Thread.currentThread().setContextClassLoader(program);
            program.loadClass("DocumentedNames")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[] {directory.toString()});
        } finally {
            Thread.currentThread().setContextClassLoader(earlier);
        }

        assertThat(directory.resolve("seen.txt")).hasSameTextualContentAs(STORED.resolve("seen.txt"));
    }

    @Test
    void eachJsonFieldKeepsItsNameAndType() throws IOException {
        List<String> lines = Files.readAllLines(STORED.resolve("json-fields.tsv"));
        assertThat(lines).isNotEmpty();
        for (String line : lines) {
            String[] columns = line.split("\t", -1);

            Run run = Run.of(Stream.of((columns[0] + " --json").split(" ", -1))
                    .map(word -> word.replace("DIR", directory.toString()))
                    .toArray());

            assertThat(run.exitCode()).as(columns[0] + run.err()).isEqualTo(Integer.parseInt(columns[1]));
            assertThat(fields(run.json(), "")).as(columns[0]).contains(columns[2].split(" ", -1));
        }
    }

    private static Stream<String> fields(JsonNode value, String path) {
        if (value.isObject()) {
            return value.propertyStream().flatMap(field -> fields(field.getValue(), path + "/" + field.getKey()));
        }
        return value.isArray()
                ? value.valueStream().flatMap(element -> fields(element, path + "[]"))
                : Stream.of(path + ":" + value.getNodeType());
    }
}
