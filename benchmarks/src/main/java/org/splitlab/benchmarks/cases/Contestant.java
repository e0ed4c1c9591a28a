package org.splitlab.benchmarks.cases;

import java.nio.file.Path;
import java.util.List;
import org.splitlab.benchmarks.inputs.Programs;

/**
 * A process to time.
 *
 * @param ours whether it is splitlab, whose wrong output fails the benchmark
 */
public record Contestant(String name, boolean ours, Command command, Check check) {
    /** Prepares the inputs, off the clock, and gives the command line that writes to {@code output}. */
    public interface Command {
        List<String> writingTo(Path output) throws Exception;
    }

    static Contestant ours(String name, Command command, Check check) {
        return new Contestant(name, true, command, check);
    }

    /** The first variable reaches splitlab's launcher, and the second any JVM. */
    Contestant withHeap(String size) {
        List<String> limit = List.of("env", "JAVA_OPTS=-Xmx" + size, "JDK_JAVA_OPTIONS=-Xmx" + size);
        return new Contestant(name, ours, output -> Programs.line(limit, command.writingTo(output)), check);
    }

    static Contestant peer(String name, Command command, Check check) {
        return new Contestant(name, false, command, check);
    }
}
