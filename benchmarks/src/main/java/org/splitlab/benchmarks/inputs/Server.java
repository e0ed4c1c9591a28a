package org.splitlab.benchmarks.inputs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;

/** A process that serves the contestants of a case, and must not take time from those of the next. */
public final class Server {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final List<Server> RUNNING = new CopyOnWriteArrayList<>();

    private final Process process;

    private Server(Process process) {
        this.process = process;
    }

    /** Returns once the server is ready. */
    static Server start(List<String> command, Path log, Callable<Boolean> ready) throws Exception {
        Files.createDirectories(log.getParent());
        Server server = new Server(Workbench.process(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start());
        RUNNING.add(server);
        Instant deadline = Instant.now().plus(START_LIMIT);
        while (!ready.call()) {
            if (!server.isRunning() || Instant.now().isAfter(deadline)) {
                throw new IOException("A server did not start. Its log is " + log);
            }
            Thread.sleep(200);
        }
        return server;
    }

    boolean isRunning() {
        return process.isAlive();
    }

    public static void stopAll() {
        for (Server server : RUNNING) {
            server.process.destroy();
            server.process.onExit().join();
        }
        RUNNING.clear();
    }
}
