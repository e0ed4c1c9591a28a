package org.splitlab.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.splitlab.benchmarks.Run.Outcome;
import org.splitlab.benchmarks.cases.Case;
import org.splitlab.benchmarks.cases.Contestant;
import org.splitlab.benchmarks.cases.Target;
import picocli.CommandLine.Option;

/** Runs a case's contestants in turns, and decides who has run enough. */
final class Race {
    @Option(names = "--rounds", paramLabel = "N", description = "Runs of each contestant (${DEFAULT-VALUE}).")
    private int rounds = 3;

    @Option(
            names = "--once-over",
            paramLabel = "SECONDS",
            description = "A contestant that takes longer runs once (${DEFAULT-VALUE}).")
    private double onceOver = 20;

    @Option(
            names = "--patience",
            paramLabel = "FACTOR",
            description = "Stop a peer at this multiple of the time of its fastest rival (${DEFAULT-VALUE}).")
    private double patience = 1.5;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stop anyone after this long (${DEFAULT-VALUE}).")
    private double timeout = 600;

    /** Returns whether all of splitlab's own runs were right. */
    boolean run(Case work, List<Contestant> contestants, Results results, Path scratch) throws Exception {
        Files.createDirectories(results.directory());
        Map<String, List<Run>> runs = new HashMap<>();
        List<Contestant> racing = new ArrayList<>(contestants);
        boolean oursRight = true;
        for (int round = 0; round < rounds; round++) {
            for (Contestant contestant : List.copyOf(racing)) {
                String name = contestant.name();
                // Whoever has finished once is known to finish, and is not stopped for a slow round.
                double limit = round > 0 || contestant.ours() ? timeout : limit(name, work.targets(), results);
                Run run = Run.of(contestant, scratch, results.log(name), limit);
                runs.computeIfAbsent(name, unused -> new ArrayList<>()).add(run);
                results.save(name, runs.get(name));
                System.err.printf("%-22s %-18s %7.2f s  %s%n", work.name(), name, run.seconds(), run.outcome());
                if (run.outcome() == Outcome.FAILED || run.outcome() == Outcome.WRONG) {
                    System.err.println("  See " + results.log(name));
                }
                oursRight &= run.outcome() == Outcome.RIGHT || !contestant.ours();
                if (run.outcome() != Outcome.RIGHT || run.seconds() > onceOver) {
                    racing.remove(contestant);
                }
            }
        }
        return oursRight;
    }

    /** A peer runs for as long as it could still matter to one of the targets that name it. */
    private double limit(String peer, List<Target> targets, Results results) {
        return targets.stream()
                .filter(target -> target.against().contains(peer))
                .map(target -> target.against().stream()
                        .filter(rival -> !rival.equals(peer))
                        .toList())
                .map(results::fastest)
                .mapToDouble(this::limit)
                .max()
                .orElse(timeout);
    }

    private double limit(Optional<Results.Score> rival) {
        return rival.map(score -> Math.min(timeout, Math.ceil(score.seconds() * patience)))
                .orElse(timeout);
    }
}
