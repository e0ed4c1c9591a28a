package org.splitlab.cli.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.shop.Jobs;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Packaged.Result;

/** {@code splitlab jar}, {@code streaming} and {@code classpath} in local mode. */
class JarIT {
    @TempDir
    Path directory;

    @BeforeEach
    void writeJarAndInput() throws IOException {
        Packaged.jarOf(Jobs.class, directory.resolve("my job.jar"));
        Files.createDirectory(directory.resolve("in"));
        for (String name : List.of("a", "b", "c", "d")) {
            Files.writeString(directory.resolve("in/" + name), "1\n2\n3\n".repeat(50));
        }
    }

    @Test
    void runsOnEveryCoreAndEndsWithTheProgramsExitCode() throws Exception {
        Result result =
                splitlab("jar", "-D", "mapreduce.job.reduces=2", "my job.jar", "com.shop.Jobs$Numbers", "in", "out");

        assertThat(result.exitCode()).as(result.err()).isEqualTo(7);
        assertThat(result.out()).isEqualTo("reduces 2\n");
        assertThat(result.err())
                .containsPattern("Job 'Numbers' succeeded after \\S+ s: 4 maps, 2 reduces")
                .contains("600 records in, 600 out", "600 records in, 3 out");
        assertThat(threads(result)).isEqualTo(Math.min(4, Runtime.getRuntime().availableProcessors()));
        assertThat(output("out")).containsExactlyInAnyOrder("1\t200", "2\t200", "3\t200");
    }

    @Test
    void theJobsOwnSettingsWin() throws Exception {
        Result result = jar("Numbers", "-Dmapreduce.local.map.tasks.maximum=1", "in", "out");

        assertThat(threads(result)).isEqualTo(1);
    }

    /** Whole copies of the configuration for these tasks would not fit this heap. */
    @Test
    void hundredsOfMapsFitASmallHeap() throws Exception {
        for (int file = 0; file < 500; file++) {
            Files.writeString(directory.resolve("in/" + file), "4\n");
        }
        ProcessBuilder launcher = Packaged.launcher(
                "jar", "-Dmapreduce.task.io.sort.mb=2", "my job.jar", "com.shop.Jobs$OldApi", "in", "out");
        launcher.environment().put("JAVA_OPTS", "-Xmx48m");

        Result result = Packaged.run(launcher.directory(directory.toFile())).succeeded();

        assertThat(result.err()).contains("504 maps, 1 reduce");
        assertThat(output("out")).hasSize(1100).filteredOn("4\t4"::equals).hasSize(500);
        assertThat(directory.resolve("out/_SUCCESS")).exists();
    }

    @Test
    void tasksThatShareAStaticFieldRunOneAtATimeInAChainOfJobs() throws Exception {
        Result result = jar("StaticText", "in", "out").succeeded();

        assertThat(output("out")).containsExactly("1\t200", "2\t200", "3\t200");
        assertThat(output("out-again")).containsExactly("1\t200\t1", "2\t200\t1", "3\t200\t1");
        assertThat(result.err()).contains("4 maps, 1 reduce", "1 map, 0 reduces");
        if (Runtime.getRuntime().availableProcessors() > 1) {
            assertThat(result.err()).contains("the static field com.shop.Jobs$StaticText.WORD");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Numbers -Dcombine=true", "OldApi"})
    void aTasksExceptionComesWithTheUsersFramesAndTheInputFile(String driver) throws Exception {
        Files.writeString(directory.resolve("in/c"), "1\nseven\n");
        List<String> words = List.of((driver + " in out").split(" ", -1));

        Result result = jar(words.get(0), words.subList(1, words.size()).toArray());

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err())
                .contains("failed on " + directory.resolve("in/c"))
                .contains("NumberFormatException: For input string: \"seven\"")
                .containsPattern("at com.shop.Jobs\\$" + words.get(0) + ".map\\(Jobs.java:\\d+\\)")
                .doesNotContain("at org.apache.hadoop");
    }

    @Test
    void aJobSeesHadoopTheLibraryAndItsLibjarsButNoneOfOurOtherClasses() throws Exception {
        Path libJar = Packaged.jarOf(JarIT.class, directory.resolve("extra.jar"));

        Result result = splitlab(
                "jar",
                "-libjars",
                libJar,
                "my job.jar",
                "com.shop.Jobs$Sees",
                JarIT.class.getName(),
                "org.splitlab.formats.CombiningMapper",
                "picocli.CommandLine",
                "org.h2.Driver",
                "-Psecret");

        assertThat(result.succeeded().out().lines())
                .containsExactly(
                        JarIT.class.getName(),
                        "org.splitlab.formats.CombiningMapper",
                        "no picocli.CommandLine",
                        "no org.h2.Driver",
                        "no -Psecret");
    }

    @Test
    void aMissingClassIsAnsweredWithTheDrivers() throws Exception {
        Result result = jar("Nubmers");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err())
                .contains("has no class 'com.shop.Jobs$Nubmers'", "com.shop.Jobs$Numbers, com.shop.Jobs$OldApi");
    }

    @Test
    void aJarForANewerJavaGetsTheRemedy() throws Exception {
        try (java.nio.file.FileSystem jar = FileSystems.newFileSystem(directory.resolve("my job.jar"))) {
            Path driver = jar.getPath("com/shop/Jobs$Numbers.class");
            byte[] bytes = Files.readAllBytes(driver);
            bytes[7] = 99;
            Files.write(driver, bytes);
        }

        Result result = jar("Numbers", "in", "out");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err())
                .contains(
                        "compiled for Java 55", "--release " + Runtime.version().feature());
    }

    @Test
    void aJobCompiledAgainstTheClassPathRuns() throws Exception {
        Path source = Files.writeString(directory.resolve("Hello.java"), """
                class Hello {
                    public static void main(String[] args) {
                        System.out.println(new org.splitlab.formats.files.WordOffset("a", 1).compareTo(
                                new org.splitlab.formats.files.WordOffset("a", 2)) + " " + new org.apache.hadoop.io.Text("ok"));
                    }
                }""");
        String classPath = splitlab("classpath").succeeded().out().strip();
        String jar = directory.resolve("hello.jar").toString();
        tool("javac", "-proc:none", "-cp", classPath, source.toString());
        tool("jar", "cfe", jar, "Hello", "-C", directory.toString(), "Hello.class");

        assertThat(splitlab("jar", jar).succeeded().out()).isEqualTo("-1 ok\n");
    }

    @Test
    void streamingRunsAPythonMapperAndReducer() throws Exception {
        assumeTrue(
                System.getenv("CI") != null || Files.isExecutable(Path.of("/usr/bin/python3")), "python3 is missing");
        Path scripts = Files.createDirectory(directory.resolve("scripts"));
        Files.writeString(
                scripts.resolve("map.py"),
                "import sys\nfor line in sys.stdin: print(int(line) % 2, line.strip(), sep='\\t')");
        Files.writeString(scripts.resolve("reduce.py"), """
                import itertools, sys
                for key, rows in itertools.groupby((line.split() for line in sys.stdin), lambda row: row[0]):
                    print(key, sum(int(row[1]) for row in rows), sep='\\t')""");

        splitlab(
                        "streaming",
                        "-files",
                        "scripts/map.py,scripts/reduce.py",
                        "-input",
                        "in",
                        "-output",
                        "out",
                        "-mapper",
                        "python3 map.py",
                        "-reducer",
                        "python3 reduce.py")
                .succeeded();

        assertThat(output("out")).containsExactly("0\t400", "1\t800");
        assertThat(Files.exists(directory.resolve("map.py"), LinkOption.NOFOLLOW_LINKS))
                .as("Hadoop's link")
                .isFalse();
    }

    private static void tool(String name, String... arguments) {
        assertThat(java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static long threads(Result result) {
        return result.err()
                .lines()
                .filter(line -> line.contains("Counter  Threads"))
                .count();
    }

    private Result jar(String driver, Object... arguments) throws Exception {
        return splitlab(Stream.concat(Stream.of("jar", "my job.jar", "com.shop.Jobs$" + driver), Stream.of(arguments))
                .toArray());
    }

    private Result splitlab(Object... arguments) throws Exception {
        return Packaged.run(Packaged.launcher(arguments).directory(directory.toFile()));
    }

    private List<String> output(String name) throws IOException {
        return PartFiles.lines(directory.resolve(name));
    }
}
