package org.splitlab.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.splitlab.benchmarks.Run.Outcome;

/** The saved runs of one case, a file for each contestant, so that a benchmark can be run piece by piece. */
record Results(Path directory) {
    /** A contestant's runs. They end with the first that isn't right, which then stands for all. */
    record Score(String contestant, List<Run> runs) {
        Outcome outcome() {
            return runs.get(runs.size() - 1).outcome();
        }

        double seconds() {
            if (outcome() != Outcome.RIGHT) {
                return runs.get(runs.size() - 1).seconds();
            }
            double[] sorted = runs.stream().mapToDouble(Run::seconds).sorted().toArray();
            return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
        }

        long megabytes() {
            return runs.stream().mapToLong(Run::kilobytes).max().orElseThrow() / 1024;
        }
    }

    void save(String contestant, List<Run> runs) throws IOException {
        Files.write(file(contestant), runs.stream().map(Run::toLine).toList());
    }

    Optional<Score> of(String contestant) {
        try {
            Path file = file(contestant);
            return Files.exists(file)
                    ? Optional.of(new Score(
                            contestant,
                            Files.readAllLines(file).stream().map(Run::parse).toList()))
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Wrong output or a failure wins nothing. One who was stopped counts with the time that it had. */
    Optional<Score> fastest(List<String> contestants) {
        return contestants.stream()
                .flatMap(name -> of(name).stream())
                .filter(score -> score.outcome() == Outcome.RIGHT || score.outcome() == Outcome.STOPPED)
                .min(Comparator.comparingDouble(Score::seconds));
    }

    Path log(String contestant) {
        return directory.resolve(contestant + ".log");
    }

    private Path file(String contestant) {
        return directory.resolve(contestant + ".tsv");
    }
}
