package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.plans.ClassFormatTest.byKey;

import com.fasterxml.jackson.databind.JsonNode;
import com.shop.Drivers;
import com.shop.OwnFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.RunJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Packaged.Result;
import org.splitlab.cli.Run;

/** {@code explain}, {@code compare} and {@code tune} with {@code --jar}. */
class DriverPlansIT {
    private static final String MAX = FileInputFormat.SPLIT_MAXSIZE;
    private static final List<String> DELETED = List.of("get", "raw", "own", "context", "shell", "util", "commons");

    @TempDir
    Path directory;

    @BeforeEach
    void writeJarAndInput() throws IOException {
        Packaged.jarOf(Drivers.class, directory.resolve("job.jar"));
        for (String name : List.of("a", "b", "c", "d")) {
            write("in/" + name);
        }
    }

    @Test
    void aDriverThatDestroysItsOutputChangesNothing() throws Exception {
        for (String name : Stream.concat(
                        DELETED.stream(), Stream.of("exit", "renamed", "created", "copied", "mode", "forked"))
                .toList()) {
            write("out/" + name + "/part");
        }
        List<String> before = snapshot();

        Result result = plan("explain", "Destroyer", "--json", "-D" + MAX + "=1000", "--", "in", "out")
                .succeeded();

        assertThat(snapshot()).isEqualTo(before);
        assertThat(result.out()).startsWith("{");
        assertThat(result.json().get("maps").asInt()).isEqualTo(2);
        assertThat(byKey(result.json().get("settings"))).containsEntry(MAX, "200 from the driver's code");
        assertThat(result.err()).contains("Cleared out", "the value that you gave has no effect");
        DELETED.forEach(
                name -> assertThat(result.err()).containsPattern("Skipped the driver's delete of .*out/" + name));
        assertThat(result.err())
                .containsPattern("rename of \\S+/renamed to \\S+/gone")
                .contains("create of", "setPermission of");
    }

    @Test
    void localModeResetsTheRequestedMapsAndAClusterDoesNot() throws Exception {
        JsonNode local = plan("explain", "OldApi", "--json", "--", "in", "{output}")
                .succeeded()
                .json();
        JsonNode yarn = plan(
                        "explain",
                        "OldApi",
                        "--json",
                        "-Dmapreduce.framework.name=yarn",
                        "--slots=2",
                        "--",
                        "in",
                        "{output}")
                .succeeded()
                .json();

        assertThat(local.get("maps").asInt()).isEqualTo(4);
        assertThat(byKey(local.get("settings")))
                .containsEntry("mapreduce.job.maps", "1 from local mode, which resets it");
        assertThat(yarn.get("maps").asInt()).isEqualTo(8);
        assertThat(byKey(yarn.get("settings"))).containsEntry("mapreduce.job.maps", "8 from the driver's code");
    }

    @Test
    @Tag("slow")
    void compareBeginsWithTheJobsFormatUnderHadoopJarToo() throws Exception {
        List<Object> hadoopJar = List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Packaged.HOME.resolve("lib/*"),
                RunJar.class.getName(),
                Packaged.HOME.resolve("splitlab.jar"));

        JsonNode rows = run(Packaged.command(
                        hadoopJar, "compare", "--json", "--jar", "job.jar", "--", "com.shop.Drivers$TwoInputs", "in"))
                .succeeded()
                .json()
                .get("formats");

        assertThat(rows.at("/0/inputFormat").asText()).endsWith("DelegatingInputFormat");
        assertThat(rows.findValuesAsText("maps")).startsWith("2", "3");
    }

    @Test
    @Tag("slow")
    void tuneSaysWhatToChangeInTheDriver() throws Exception {
        JsonNode tuned = plan(
                        "tune", "Packing", "--json", "--maps=4", "--files=8x100", "--format=text", "--", "in", "out")
                .succeeded()
                .json();
        JsonNode pinned = plan("tune", "Packing", "--json", "--maps=4", "--", "in", "out")
                .succeeded()
                .json();

        assertThat(tuned.findValuesAsText("maps")).containsExactly("4", "8");
        assertThat(pinned.at("/formats/0/settings")).isEmpty();
        assertThat(pinned.at("/formats/0/reason").asText())
                .contains("The driver's code sets '" + MAX, "=100' gives 4 maps");
    }

    @Test
    @Tag("slow")
    void adviceOnWhatTheDriverSetsIsALineOfCode() throws Exception {
        JsonNode change = plan("explain", "Packing", "--json", "--files=8x100", "--", "in", "out")
                .succeeded()
                .json()
                .get("recommendation");

        assertThat(change.at("/code/0").asText()).isEqualTo("job.getConfiguration().set(\"" + MAX + "\", \"800\");");
        assertThat(change.get("options").asText()).isEmpty();
        assertThat(change.get("plannedMaps").asInt()).isEqualTo(1);
    }

    @Test
    @Tag("slow")
    void aDriverThatWritesItsInputIsNamed() throws Exception {
        Result absent = plan("explain", "WritesItsInput", "--", "seeds", "out");
        Result present = plan("explain", "WritesItsInput", "--", "in", "out");

        assertThat(absent.exitCode()).isEqualTo(1);
        assertThat(absent.err()).contains("would have changed its own input", "that input isn't there");
        assertThat(present.succeeded().err()).contains("would have changed its own input", "another number of maps");
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({
        "Absent, has no class, Classes with a main method",
        "Returns, ended without submitting, Check its arguments",
        "Exits, called System.exit, Check its arguments",
        "Throws, No sales today, at com.shop.Drivers$Throws.main",
        "Hangs, at com.shop.Drivers$Hangs.main, raise --timeout",
        "Packing, Input path does not exist, Check the input paths"
    })
    void aBadDriverGetsTheCauseAndTheRemedy(String driver, String cause, String remedy) throws Exception {
        Result result =
                plan("explain", driver, "--timeout=" + (driver.equals("Hangs") ? 2 : 60), "--", "absent", "out");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause, remedy);
    }

    @Test
    @Tag("slow")
    void aFormatThatExitsIsNoSuccess() throws Exception {
        Path jar = Packaged.jarOf(OwnFormats.class, directory.resolve("formats.jar"));

        Result result = Packaged.run(
                Packaged.launcher("explain", "--format", OwnFormats.Exits.class.getName(), "-libjars", jar));

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("called System.exit while it planned");
    }

    @Test
    @Tag("slow")
    void aJarForANewerJavaIsNamed() throws Exception {
        byte[] bytes = Files.readAllBytes(Packaged.HOME.resolve("test-classes/com/shop/Drivers$Packing.class"));
        bytes[7] = 99;
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(directory.resolve("job.jar")))) {
            jar.putNextEntry(new JarEntry("com/shop/Drivers$Packing.class"));
            jar.write(bytes);
        }

        Result driver = plan("explain", "Packing");
        Result format =
                run(Packaged.launcher("explain", "in", "-libjars", "job.jar", "--format=com.shop.Drivers$Packing"));

        assertThat(List.of(driver, format)).allSatisfy(result -> {
            assertThat(result.exitCode()).isNotZero();
            assertThat(result.err()).contains("compiled for Java 55", "--release");
        });
    }

    @Test
    void aClassFromLibjarsCannotPrintIntoTheJson() throws Exception {
        Packaged.jarOf(OwnFormats.class, directory.resolve("formats.jar"));

        Result result = run(Packaged.launcher(
                "explain",
                "--json",
                "-libjars",
                "formats.jar",
                "--format=com.shop.OwnFormats.Orders",
                "-Dshop.url=shop"));

        assertThat(result.succeeded().out()).startsWith("{");
        assertThat(result.err()).contains("Logging in");
    }

    @Test
    void compareCannotRunADriver() {
        Run run = Run.of("compare", "--run", "--jar", "job.jar", "--", "in", "out");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("Run the job with 'splitlab jar'");
    }

    private Result plan(String command, String driver, String... more) throws Exception {
        return run(Packaged.launcher(Stream.concat(
                        Stream.of(command, "--jar", "job.jar", "--main", "com.shop.Drivers$" + driver), Stream.of(more))
                .toArray()));
    }

    private Result run(ProcessBuilder command) throws Exception {
        return Packaged.run(command.directory(directory.toFile()));
    }

    private void write(String name) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        Files.writeString(directory.resolve(name), "123456789\n".repeat(10));
    }

    /** A file's ctime changes with its data and with its mode. */
    private List<String> snapshot() throws IOException {
        List<String> entries = new ArrayList<>();
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.sorted().toList()) {
                entries.add(file + " " + new TreeMap<>(Files.readAttributes(file, "unix:size,mode,ctime")));
            }
        }
        return entries;
    }
}
