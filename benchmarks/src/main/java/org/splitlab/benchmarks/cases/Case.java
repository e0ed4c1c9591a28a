package org.splitlab.benchmarks.cases;

import java.util.List;
import java.util.stream.Stream;

/**
 * One piece of work and all who race on it.
 *
 * @param contestants in running order, which puts the likeliest winners first so that slower peers can be stopped
 */
public record Case(String name, String title, List<Contestant> contestants, List<Target> targets) {
    Case joinedBy(Contestant... others) {
        return new Case(
                name,
                title,
                Stream.concat(contestants.stream(), Stream.of(others)).toList(),
                targets);
    }
}
