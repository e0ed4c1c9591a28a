package org.splitlab.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileUtil;
import org.splitlab.benchmarks.cases.Contestant;
import org.splitlab.benchmarks.inputs.Workbench;

/** One timed process: wall-clock seconds from start to exit, and peak resident memory. */
record Run(Outcome outcome, double seconds, long kilobytes) {
    enum Outcome {
        RIGHT,
        WRONG,
        FAILED,
        STOPPED
    }

    /** Runs the contestant in an empty directory, with its stderr in {@code log}. */
    static Run of(Contestant contestant, Path directory, Path log, double limitSeconds) throws Exception {
        String expected = contestant.check().expected().call();
        Path output = emptyOutputIn(directory);
        Path printed = directory.resolve("stdout");
        Path memory = directory.resolve("memory");
        // GNU time, since Java can't ask for a child's peak memory.
        List<String> command = new ArrayList<>(List.of("time", "--quiet", "--format=%M", "--output=" + memory));
        command.addAll(contestant.command().writingTo(output));
        ProcessBuilder builder = Workbench.process(command)
                .directory(directory.toFile())
                .redirectOutput(printed.toFile())
                .redirectError(log.toFile());

        long start = System.nanoTime();
        Process process = builder.start();
        if (!process.waitFor((long) (limitSeconds * 1000), TimeUnit.MILLISECONDS)) {
            process.descendants().toList().forEach(ProcessHandle::destroyForcibly);
            process.waitFor();
            return new Run(Outcome.STOPPED, limitSeconds, kilobytes(memory));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            return new Run(Outcome.FAILED, seconds, kilobytes(memory));
        }
        String actual = actual(contestant, output, printed);
        Files.writeString(log, "Expected: " + expected + "\nActual: " + actual + "\n", StandardOpenOption.APPEND);
        return new Run(actual.equals(expected) ? Outcome.RIGHT : Outcome.WRONG, seconds, kilobytes(memory));
    }

    private static String actual(Contestant contestant, Path output, Path printed) throws Exception {
        try {
            return contestant
                    .check()
                    .actual()
                    .of(output, Files.readString(printed).strip());
        } catch (IOException e) {
            return "nothing readable: " + e;
        }
    }

    static Path emptyOutputIn(Path directory) throws IOException {
        FileUtil.fullyDelete(directory.toFile());
        return Files.createDirectories(directory).resolve("output");
    }

    private static long kilobytes(Path memory) throws IOException {
        return Long.parseLong(Files.readString(memory).strip());
    }

    static Run parse(String line) {
        String[] fields = line.split("\t", -1);
        return new Run(Outcome.valueOf(fields[0]), Double.parseDouble(fields[1]), Long.parseLong(fields[2]));
    }

    String toLine() {
        return outcome + "\t" + seconds + "\t" + kilobytes;
    }
}
