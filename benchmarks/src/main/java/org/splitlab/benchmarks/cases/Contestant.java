package org.splitlab.benchmarks.cases;

import java.nio.file.Path;
import java.util.List;

/**
 * A process to time.
 *
 * @param ours whether it is splitlab, whose wrong answer fails the benchmark
 */
public record Contestant(String name, boolean ours, Command command, Check check) {
    /** Prepares the inputs, off the clock, and gives the command line that writes to {@code output}. */
    public interface Command {
        List<String> writingTo(Path output) throws Exception;
    }

    static Contestant ours(String name, Command command, Check check) {
        return new Contestant(name, true, command, check);
    }

    static Contestant peer(String name, Command command, Check check) {
        return new Contestant(name, false, command, check);
    }
}
