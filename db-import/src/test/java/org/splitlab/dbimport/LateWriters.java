package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Two programs that write to t (id, c, v) in slow transactions. They read the clock c well before they commit, and it is
 * coarse, jumps back, and is sometimes NULL. No two writes have the same v.
 */
final class LateWriters implements AutoCloseable {
    private static final int WRITERS = 2;

    private final AtomicLong writes = new AtomicLong();
    private final Semaphore commits = new Semaphore(0);
    private final List<FutureTask<Void>> running = new ArrayList<>();
    private volatile boolean stopped;

    LateWriters(Scratch db, long seed, boolean updates) {
        for (int i = 0; i < WRITERS; i++) {
            Random random = new Random(seed * WRITERS + i);
            running.add(new FutureTask<>(() -> write(db, random, updates)));
            new Thread(running.get(i)).start();
        }
    }

    private Void write(Scratch db, Random random, boolean updates) throws SQLException, InterruptedException {
        List<Long> ownIds = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(db.serverUrl());
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            while (!stopped) {
                long write = writes.incrementAndGet();
                Long clock = random.nextInt(10) == 0 ? null : Long.valueOf(write / 8 - (write / 50 % 2) * 20);
                Thread.sleep(random.nextInt(10) == 0 ? 40 : 1);
                if (updates && !ownIds.isEmpty() && random.nextBoolean()) {
                    long id = ownIds.get(Math.max(0, ownIds.size() - 1 - random.nextInt(30)));
                    statement.execute("UPDATE t SET c = " + clock + ", v = " + write + " WHERE id = " + id);
                } else {
                    statement.execute("INSERT INTO t VALUES (" + write + ", " + clock + ", " + write + ")");
                    ownIds.add(write);
                }
                Thread.sleep(random.nextInt(20) == 0 ? 80 : 0);
                connection.commit();
                commits.release();
            }
        }
        return null;
    }

    void awaitMoreCommits() throws InterruptedException {
        commits.drainPermits();
        assertThat(commits.tryAcquire(20, 60, TimeUnit.SECONDS))
                .as("The writers go on")
                .isTrue();
    }

    @Override
    public void close() throws InterruptedException, ExecutionException {
        stopped = true;
        for (FutureTask<Void> writer : running) {
            writer.get();
        }
    }
}
