package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Reads a little of many files. That is mostly waiting, so it takes more threads than there are cores. */
final class InParallel {
    private static final int THREADS = 16;

    private InParallel() {}

    static <T, R> List<R> map(List<T> files, Function<T, R> read) {
        if (files.isEmpty()) {
            return List.of();
        }
        // The first goes alone, since two threads that initialise Hadoop's classes at once can deadlock.
        List<R> results = new ArrayList<>(List.of(read.apply(files.get(0))));
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            files.stream()
                    .skip(1)
                    .map(file -> CompletableFuture.supplyAsync(() -> read.apply(file), threads))
                    .toList()
                    .forEach(result -> results.add(result.join()));
            return results;
        } finally {
            threads.shutdownNow();
        }
    }
}
