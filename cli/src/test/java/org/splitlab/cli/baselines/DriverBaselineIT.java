package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.shop.Bundles;
import com.shop.Sales;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Packaged.Result;

/** Baselines of code in a user's jar, which need a process that lacks the tests' class path. */
class DriverBaselineIT {
    @TempDir
    Path root;

    private Path project;
    private Path temp;

    @BeforeEach
    void writeProject() throws IOException {
        temp = Files.createDirectory(root.resolve("tmp"));
        project = Files.createDirectory(root.resolve("project"));
        Packaged.jarOf(Sales.class, project.resolve("sales.jar"));
        Path sales = Files.createDirectory(project.resolve("sales"));
        Files.writeString(
                sales.resolve("a"),
                IntStream.range(0, 5000).mapToObj(i -> "c" + i + ",7\n").collect(Collectors.joining()));
        Files.writeString(sales.resolve("b"), "ann,100\nbob,250\n");
    }

    @AfterEach
    void nothingIsLeftBehind() {
        assertThat(temp).isEmptyDirectory();
    }

    private ProcessBuilder command(Path workingDirectory, Object... arguments) {
        ProcessBuilder command = Packaged.launcher(Stream.concat(Stream.of("baseline"), Stream.of(arguments))
                        .toArray())
                .directory(workingDirectory.toFile());
        command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + temp);
        return command;
    }

    /** The words of the line are split at spaces. */
    private Result baseline(String line) throws IOException, InterruptedException {
        return Packaged.run(command(project, (Object[]) line.split(" ", -1)));
    }

    private Result record(String rest) throws IOException, InterruptedException {
        return baseline("record b.json --jar sales.jar --main com.shop.Sales" + rest);
    }

    private Path jarWithPlantedBug() throws IOException {
        String source = Files.readString(Path.of("src/test/java/com/shop/Sales.java"));
        Path file = Files.writeString(root.resolve("Sales.java"), source.replace(">= 100", "> 100"));
        Path jar = root.resolve("sales-2.jar");
        tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", root + "/classes", "" + file);
        tool("jar", "cf", jar.toString(), "-C", root + "/classes", ".");
        return jar;
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    @Test
    void catchesAPlantedBugFromAnotherCheckout() throws Exception {
        Result recorded = record(" --counters Sales --json -- " + project.resolve("sales") + " {output}");
        assertThat(recorded.succeeded().json().at("/jobs/0/records").asInt()).isEqualTo(5002);
        assertThat(project.resolve("b.json")).content().doesNotContain(root.toString(), "Timing", "COMBINE");

        Files.move(project, root.resolve("a copy"));
        Result same = Packaged.run(command(root, "check", "a copy/b.json"));
        assertThat(same.succeeded().out()).isEqualTo("a copy/b.json: all is the same, in 4 checks.\n");

        Result buggy =
                Packaged.run(command(root, "check", "a copy/b.json", "--jar", root.relativize(jarWithPlantedBug())));
        assertThat(buggy.exitCode()).as(buggy.err()).isEqualTo(3);
        assertThat(buggy.out().replaceAll(", digest \\w+", "")).isEqualTo("""
                The output of job 1 changed: was 5,002 records; is 5,002 records; 1 gone and 1 new
                  + ann\\t100
                  - ann\\t90
                The counters of job 1 changed: 1 difference
                  Sales:discounts: was 2; is 1
                a copy/b.json: changes in 2 of 4 checks.
                """);
    }

    @Test
    void aDriverThatNeverEndsIsStoppedWithWhatItStarted() throws Exception {
        Result result = record("$Faulty --timeout 5 -- hangs {output}");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err())
                .contains("stopped after 5 s", "raise --timeout", "at com.shop.Sales$Faulty.main(Sales.java:")
                .doesNotContain("Lambda");
        assertNoProcessIsLeft();
    }

    @Test
    void aFormatsJarIsFoundFromTheBaseline() throws Exception {
        Packaged.jarOf(Bundles.class, project.resolve("bundles.jar"));
        baseline("record b.json sales --format com.shop.Bundles -libjars bundles.jar")
                .succeeded();
        Files.move(project, root.resolve("a copy"));

        Result check = Packaged.run(command(root, "check", "a copy/b.json", "--json"));

        assertThat(check.succeeded().json().get("same").asBoolean()).isTrue();
    }

    private void assertNoProcessIsLeft() throws IOException {
        // A killed process that nobody has waited for has no command.
        assertThat(Files.readAllLines(project.resolve("pids"))).hasSize(2).allMatch(pid -> ProcessHandle.of(
                        Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    @Test
    @Tag("slow")
    void stoppingTheCommandStopsTheDriver() throws Exception {
        try (Packaged running = new Packaged(command(
                project,
                "record",
                "b.json",
                "--jar",
                "sales.jar",
                "--main",
                "com.shop.Sales$Faulty",
                "--",
                "hangs",
                "{output}"))) {
            while (!Files.exists(project.resolve("pids")) && running.process().isAlive()) {
                Thread.sleep(100);
            }
        }
        assertNoProcessIsLeft();
    }

    @Test
    @Tag("slow")
    void tellsAChangedPlanFromAFailedJobAndAMissingInput() throws Exception {
        record(" -D mapreduce.job.reduces=2 --no-examples -- sales {output}").succeeded();
        assertThat(saved().at("/jobs/0/output/examples")).isEmpty();

        Result plan = baseline("check b.json --json -D mapreduce.job.reduces=3 -D mapreduce.task.io.sort.mb=1"
                + " -D mapreduce.map.sort.spill.percent=0.01 -D mapreduce.output.fileoutputformat.compress=true"
                + " -D mapreduce.input.fileinputformat.split.maxsize=30000");
        assertThat(plan.exitCode()).as(plan.toString()).isEqualTo(4);
        assertThat(plan.json().findValuesAsText("kind")).containsExactly("plan");
        assertThat(plan.json().at("/differences/0/details"))
                .extracting(JsonNode::asText)
                .startsWith(
                        "was 1 map; is 2 maps",
                        "was 2 reduces; is 3 reduces",
                        "- 38906 bytes: sales/a:0+38890, sales/b:0+16");

        Result failed = baseline("check b.json -D sales.separator=;");
        assertThat(failed.exitCode()).isEqualTo(3);
        assertThat(failed.out()).contains("is a failure: Map 0 failed on", "at com.shop.Sales$Amounts.map");

        FileUtils.deleteDirectory(project.resolve("sales").toFile());
        Result gone = baseline("check b.json");
        assertThat(gone.exitCode()).isEqualTo(5);
        assertThat(gone.out()).contains("removed sales/a");
    }

    @Test
    @Tag("slow")
    void keepsNoPasswordNotEvenInAnExample() throws Exception {
        Files.delete(project.resolve("sales/a"));
        Result recorded = record(" -D sales.token=hunter2 -- sales {output} --password swordfish");
        assertThat(recorded.succeeded().err()).contains("-D sales.token", "SPLITLAB_SECRET_1");
        assertThat(project.resolve("b.json")).content().doesNotContain("hunter2", "swordfish");

        assertThat(baseline("check b.json").err()).contains("Set the environment variable SPLITLAB_SECRET_1.");
        ProcessBuilder check = command(project, "check", "b.json");
        check.environment().put("SPLITLAB_SECRET_1", "swordfish");
        assertThat(Packaged.run(check).out()).contains("- ann***\\t90", "+ ann\\t90");
    }

    @Test
    @Tag("slow")
    void realOutputNeedsConsentAndIsNeverRemoved() throws Exception {
        Result refused = record(" -- sales out");
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("{output}", "--in-place");
        assertThat(project.resolve("out")).doesNotExist();

        assertThat(record(" --in-place -- sales out").succeeded().err()).contains("/out, which is left in place");
        assertThat(project.resolve("out/part-r-00000")).exists();
    }

    @Test
    @Tag("slow")
    void theScratchOutputIsOnTheDefaultFileSystem() throws Exception {
        Path home = Files.createDirectories(project.resolve("users").resolve(System.getProperty("user.name")));
        Files.move(project.resolve("sales"), home.resolve("sales"));

        record(" -fs viewfs://shop/ -D fs.viewfs.mounttable.shop.link./user=file:" + home.getParent()
                        + " -- sales {output}")
                .succeeded();
        baseline("check b.json").succeeded();

        assertThat(saved().at("/inputPaths/0").asText()).matches("viewfs:///user/.*/sales");
        assertThat(home.toFile().list()).containsExactly("sales");
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(delimiter = '|', textBlock = """
            returns | without submitting a job | Usage: sales INPUT OUTPUT
            exits   | exited with 2            | Usage: sales INPUT OUTPUT
            throws  | no price list            | at com.shop.Sales$Faulty.main
            """)
    void aFaultyDriverIsNotRecorded(String fault, String cause, String detail) throws Exception {
        Result result = record("$Faulty -- " + fault + " {output}");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains(cause, detail);
        assertThat(project.resolve("b.json")).doesNotExist();
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({"$Archiving -- {output}, output-done/b", "$Faulty -- moves {output} sales, output/b"})
    void inputThatADriverMovesToItsOutputIsKept(String driver, String moved) throws Exception {
        Result result = record(driver);

        Path kept = temp.resolve(temp.toFile().list()[0]);
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("was there before the driver ran", kept + " is kept");
        assertThat(kept.resolve(moved)).hasContent("ann,100\nbob,250\n");
        assertThat(project.resolve("b.json")).doesNotExist();
        FileUtils.deleteDirectory(kept.toFile());
    }

    @Test
    @Tag("slow")
    void theInputIsWhatTheJobsReadNowWithTheirDistributedCache() throws Exception {
        Files.writeString(project.resolve("_rates"), "1\n");
        ProcessBuilder record = command(project, (Object[])
                "record b.json -files _rates#r --jar sales.jar --main com.shop.Sales -- sales/{env:DAY} {output}"
                        .split(" ", -1));
        record.environment().put("DAY", "a");
        Packaged.run(record).succeeded();
        assertThat(saved().get("inputPaths")).extracting(JsonNode::asText).containsExactly("_rates", "sales/a");

        Files.writeString(project.resolve("_rates"), "2\n");
        ProcessBuilder check = command(project, "check", "b.json");
        check.environment().put("DAY", "b");
        Result changed = Packaged.run(check);

        assertThat(changed.exitCode()).isEqualTo(5);
        assertThat(changed.out()).contains("changed _rates", "removed sales/a", "added sales/b");
    }

    private JsonNode saved() throws IOException {
        return new ObjectMapper().readTree(project.resolve("b.json").toFile());
    }
}
