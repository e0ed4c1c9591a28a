package org.splitlab.cli.labs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.labs.Student.FORMAT;
import static org.splitlab.cli.labs.Student.READER;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;

/** The lab {@code own-format}, through the launcher. {@link WrongFormatsIT} has the bugs. */
class OwnFormatIT {
    /** Worked out for the seed 7 from the handout alone. */
    private static final String ANSWERS = "1: 4\n2: 15\n3: 6\n4: 3\n5: 1\n";

    @TempDir
    Path temp;

    @Test
    void aRightSolutionPassesAndRunsOnlyIfAsked() throws Exception {
        Path trace = temp.resolve("trace");
        Student ada = Student.starts(temp.resolve("ada's lab"), "7")
                .solves()
                .edits(
                        FORMAT,
                        "<Text, Text> {",
                        "<Text, Text> { static { new java.io.File(\"" + trace + "\").mkdir(); }")
                .onReading("across.txt", """
                        new java.io.File("litter").createNewFile();
                        if (System.getenv("HADOOP_CONF_DIR") != null || new Configuration().get("site") != null) {
                            throw new IOException("The marker's cluster is in reach.");
                        }
                        """)
                .builds();
        Files.writeString(ada.directory().resolve("answers.txt"), ANSWERS);
        // As after handing in.
        Files.setLastModifiedTime(ada.jar(), FileTime.from(Instant.EPOCH));
        Path site = Files.createDirectory(temp.resolve("site"));
        Files.writeString(
                site.resolve("core-site.xml"),
                "<configuration><property><name>site</name><value>yes</value></property></configuration>");
        List<String> before = filesIn(ada.directory());

        assertThat(Packaged.run(Packaged.launcher("lab", "check", ada))
                        .succeeded()
                        .out())
                .contains("5 of 5 right.", "The code wasn't marked. Add --run");
        assertThat(trace).doesNotExist();

        ProcessBuilder check = Packaged.launcher("lab", "check", "--run", "--time-limit", 60, ".");
        check.directory(ada.directory().toFile()).environment().put("HADOOP_CONF_DIR", site.toString());
        assertThat(Packaged.run(check).succeeded().out()).contains("The code passes 9 of 9 test cases.");
        assertThat(trace).exists();
        assertThat(filesIn(ada.directory())).isEqualTo(before);
    }

    @Test
    void theStarterGetsNoMarksAndAJarThatCannotRunGetsTheRemedy() throws Exception {
        Student starter = Student.starts(temp.resolve("starter"), "1").builds();
        Student unbuilt = Student.starts(temp.resolve("unbuilt"), "2");
        Student stale = copyOfJar(starter, "stale").solves();
        Student damaged = copyOfJar(starter, "damaged");
        Files.writeString(damaged.jar(), "no zip");
        Student old = copyOfJar(starter, "old");
        Student.run("jar", "cf", old.jar(), "-C", starter.directory().resolve("target/classes"), ".");
        Files.setLastModifiedTime(old.jar(), FileTime.from(Instant.EPOCH));

        JsonNode folders = check(starter, unbuilt, stale, damaged, old);

        assertThat(folders.at("/0/code/cases").findValuesAsText("verdict"))
                .hasSize(9)
                .containsOnly("wrong");
        assertThat(folders.at("/0/code/cases/0/misses").toString()).contains("TODO 3", "FileLineInputFormat.java:");
        assertThat(folders.at("/1/code/error").asText()).contains("own-format.jar is missing", "mvn package");
        assertThat(folders.at("/2/code/error").asText()).contains("stale: FileLineInputFormat.java", "mvn package");
        assertThat(folders.at("/3/code/error").asText()).contains("not a jar", "mvn package");
        assertThat(folders.at("/4/code/error").asText()).contains("stale");
        assertThat(folders.findValuesAsText("marked")).containsExactly("true", "false", "false", "false", "false");
    }

    @Test
    @Tag("slow")
    void aClassThatCannotBeLoadedGetsTheRemedy() throws Exception {
        Student newer = Student.starts(temp.resolve("newer"), "1").builds();
        Path classes = newer.directory().resolve("target/classes");
        Student missing = copyOfJar(newer, "missing");
        Student.run("jar", "cf", missing.jar(), "-C", classes, "org/example/" + READER + ".class");
        Path format = classes.resolve("org/example/" + FORMAT + ".class");
        byte[] bytes = Files.readAllBytes(format);
        bytes[7] = 44 + 70; // The class file's major version.
        Files.write(format, bytes);
        Student.run("jar", "cf", newer.jar(), "-C", classes, ".");

        JsonNode folders = check(newer, missing);

        assertThat(folders.at("/0/code/error").asText()).contains("compiled for Java 70", "--release");
        assertThat(folders.at("/1/code/error").asText()).contains("no class org.example.FileLineInputFormat", "Keep");
    }

    private Student copyOfJar(Student from, String name) throws IOException {
        Student student = Student.starts(temp.resolve(name), name);
        Files.createDirectory(student.jar().getParent());
        Files.copy(from.jar(), student.jar());
        return student;
    }

    private static JsonNode check(Object... students) throws Exception {
        List<Object> words = List.of("bash", Packaged.HOME.resolve("bin/splitlab"), "lab", "check", "--run", "--json");
        Packaged.Result result = Packaged.run(Packaged.command(words, students));
        assertThat(result.exitCode()).isEqualTo(1);
        return result.json().get("folders");
    }

    private static List<String> filesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.map(file -> file + " " + file.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }
}
