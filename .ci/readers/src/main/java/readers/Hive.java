package readers;

import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs hive/HiveRead.java, with Hive 4 in place of the Hive that Spark brings. */
record Hive(Path project) {
    void read(List<Path> statements) throws IOException, InterruptedException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> !jar.contains("/org/apache/hive/"))
                .collect(Collectors.joining(
                        File.pathSeparator, project + "/target/dependency/hive-exec.jar" + File.pathSeparator, ""));
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--add-opens=java.base/java.net=ALL-UNNAMED",
                // Hive shows an instant in its JVM's zone.
                "-Duser.timezone=UTC",
                "-cp",
                classPath,
                project + "/hive/HiveRead.java"));
        statements.forEach(statement -> command.add(statement.toString()));
        Processes.run(command);
    }

    /** Of a statement that has been {@linkplain #read read}. */
    @SuppressWarnings("unchecked")
    Table table(Path statement) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(Path.of(statement + ".read")))) {
            return new Table((List<Boolean>) in.readObject(), (List<List<String>>) in.readObject());
        }
    }
}
