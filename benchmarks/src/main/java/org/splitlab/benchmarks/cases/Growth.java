package org.splitlab.benchmarks.cases;

import java.util.List;
import java.util.function.IntFunction;

/** Splitlab alone, on an input and on ten times as much: time may grow elevenfold, and the heap not at all. */
final class Growth {
    private Growth() {}

    /** One of the two runs. */
    record Trial(Contestant.Command command, Check check) {
        static Trial of(Contestant contestant) {
            return new Trial(contestant.command(), contestant.check());
        }
    }

    /** @param trial for a factor of 1 or of 10 */
    static Case of(String name, String title, IntFunction<Trial> trial) {
        return of(name, title, "512m", trial);
    }

    static Case of(String name, String title, String heap, IntFunction<Trial> trial) {
        return new Case(
                name,
                title,
                List.of(contestant("small", heap, trial.apply(1)), contestant("tenfold", heap, trial.apply(10))),
                List.of(Target.within("tenfold", 11, "small")));
    }

    private static Contestant contestant(String name, String heap, Trial trial) {
        return Contestant.ours(name, trial.command(), trial.check()).withHeap(heap);
    }
}
