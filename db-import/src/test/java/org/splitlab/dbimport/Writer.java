package org.splitlab.dbimport;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/** Another program, which runs one statement after another on the database until it is closed. */
final class Writer implements AutoCloseable {
    private final FutureTask<Void> writing;
    private volatile boolean stopped;

    /** Returns once the first statement is committed. */
    Writer(Scratch db, long seed, Function<Random, String> statements) throws SQLException {
        Connection connection = DriverManager.getConnection(db.serverUrl());
        Statement statement = connection.createStatement();
        Random random = new Random(seed);
        statement.execute(statements.apply(random));
        writing = new FutureTask<>(() -> {
            try (connection) {
                while (!stopped) {
                    statement.execute(statements.apply(random));
                    Thread.sleep(1);
                }
            }
            return null;
        });
        new Thread(writing).start();
    }

    @Override
    public void close() throws InterruptedException, ExecutionException {
        stopped = true;
        writing.get();
    }
}
