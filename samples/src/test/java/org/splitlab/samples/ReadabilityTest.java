package org.splitlab.samples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What makes the samples fit to copy. */
class ReadabilityTest {
    private static final JavaClasses SAMPLES = new ClassFileImporter().importPath("target/classes");

    @Test
    void theSamplesUseOnlyHadoopH2AndTheTopPackagesOfTheLibrary() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java..",
                        "org.apache.hadoop..",
                        "org.h2",
                        "org.splitlab.samples..",
                        "org.splitlab.formats",
                        "org.splitlab.formats.files",
                        "org.splitlab.formats.jdbc")
                .check(SAMPLES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordcount", "dbimport"})
    void aClassicSampleCompilesAloneAsJava8(String job, @TempDir Path classes) throws IOException {
        String hadoop = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> Path.of(jar).getFileName().toString().startsWith("hadoop-"))
                .collect(joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(
                List.of("--release", "8", "-nowarn", "-encoding", "UTF-8", "-cp", hadoop, "-d", classes.toString()));
        sources("src/main/java/org/splitlab/samples/" + job + "/classic")
                .forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int exitCode = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));

        assertThat(exitCode).as(errors.toString(UTF_8)).isZero();
    }

    @Test
    void noFileHasMoreThan120Lines() throws IOException {
        assertThat(sources("src")).isNotEmpty().allSatisfy(file -> assertThat(Files.readAllLines(file))
                .as("%s", file)
                .hasSizeLessThanOrEqualTo(120));
    }

    private static List<Path> sources(String directory) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(directory))) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }
}
