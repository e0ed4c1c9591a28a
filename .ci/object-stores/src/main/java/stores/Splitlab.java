package stores;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the packaged product. Each run gets the endpoint, the region and static keys, so the SDK asks no other address. */
record Splitlab(List<String> program, Map<String, String> environment, int port, Path directory) {
    Splitlab with(Map<String, String> other) {
        return new Splitlab(program, other, port, directory);
    }

    /** No argument may hold a space. */
    Process start(String command, String arguments) throws IOException {
        List<String> line = new ArrayList<>(program);
        line.addAll(List.of(command.split(" ")));
        line.addAll(List.of(
                "-Dfs.s3a.endpoint=http://127.0.0.1:" + port,
                "-Dfs.s3a.endpoint.region=us-east-1",
                "-Dfs.s3a.path.style.access=true",
                "-Dfs.s3a.aws.credentials.provider=org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
                "-Dfs.s3a.access.key=" + Bucket.ACCESS_KEY,
                "-Dfs.s3a.secret.key=" + Bucket.SECRET_KEY));
        line.addAll(List.of(arguments.split(" ")));
        ProcessBuilder process = new ProcessBuilder(line)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve("printed").toFile());
        process.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + directory);
        process.environment().putAll(environment);
        System.out.println(command + " " + arguments);
        return process.start();
    }

    /** What the last run has printed so far. */
    String printed() {
        try {
            return Files.readString(directory.resolve("printed"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns all that it printed, which must not hold the secret key. */
    String run(int exitCode, String command, String arguments) throws IOException, InterruptedException {
        Process process = start(command, arguments);
        boolean ended = process.waitFor(5, TimeUnit.MINUTES);
        process.destroyForcibly();
        String printed = printed();
        Expect.that(ended && process.exitValue() == exitCode, "exit code " + exitCode + " after:\n" + printed);
        Expect.noSecretIn(printed);
        return printed;
    }
}
