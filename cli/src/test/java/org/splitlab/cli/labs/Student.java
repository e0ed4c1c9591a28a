package org.splitlab.cli.labs;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Run;

/** Works on the starter project of {@code own-format} in a directory. */
record Student(Path directory) {
    static final String FORMAT = "FileLineInputFormat";
    static final String READER = "FileLineReader";

    private static String classPath = "";

    static Student starts(Path directory, String seed) {
        Run.of("lab", "start", "own-format", directory, "--seed", seed).succeeded();
        return new Student(directory);
    }

    Student solves() throws IOException {
        for (String name : List.of(FORMAT, READER)) {
            Files.copy(
                    Path.of("src/test/resources/own-format-solution", name + ".java"), source(name), REPLACE_EXISTING);
        }
        return this;
    }

    Student edits(String className, String old, String replacement) throws IOException {
        String source = Files.readString(source(className));
        assertThat(source).contains(old);
        Files.writeString(source(className), source.replace(old, replacement));
        return this;
    }

    /** The reader runs these statements when it turns to a file of this name. */
    Student onReading(String file, String statements) throws IOException {
        return edits(
                READER,
                "stored.seek(start);",
                "if (file.getName().equals(\"" + file + "\")) {" + statements + "} stored.seek(start);");
    }

    /** Makes the jar that the pom would. */
    Student builds() throws Exception {
        if (classPath.isEmpty()) {
            classPath = Packaged.run(Packaged.launcher("classpath"))
                    .succeeded()
                    .out()
                    .strip();
        }
        Path classes = directory.resolve("target/classes");
        run(
                "javac",
                "-proc:none",
                "--release",
                8,
                "-Xlint:-options",
                "-cp",
                classPath,
                "-d",
                classes,
                source(FORMAT),
                source(READER),
                source("ListLines"));
        run(
                "jar",
                "cfe",
                jar(),
                "org.example.ListLines",
                "-C",
                classes,
                ".",
                "-C",
                directory.resolve("src/main/java"),
                ".");
        return this;
    }

    Path source(String className) {
        return directory.resolve("src/main/java/org/example/" + className + ".java");
    }

    Path jar() {
        return directory.resolve("target/own-format.jar");
    }

    static void run(String tool, Object... arguments) {
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    @Override
    public String toString() {
        return directory.toString();
    }
}
