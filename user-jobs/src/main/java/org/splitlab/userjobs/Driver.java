package org.splitlab.userjobs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.userjobs.local.ForklessLocalFileSystem;

/**
 * A program's main method, ready to be called as {@code hadoop jar} calls it. A driver may exit or change anything in its
 * JVM, and this class changes the JVM too, so there can be one driver in a process.
 */
public final class Driver {
    private final Path scratch;
    private final JobJar jar;
    private final List<Path> library;
    private final GivenSettings settings;
    private final Method main;
    private final List<String> arguments;

    /**
     * Unpacks the jar, and finds the main method.
     *
     * @param conf holds the settings and the {@code -libjars} that were given beside the program's own arguments
     * @param library the jars of splitlab's library, for a job that was compiled against them
     */
    public Driver(Program program, Configuration conf, List<Path> library) throws IOException {
        ScratchDirectory directory = ScratchDirectory.create();
        // The driver may call System.exit, and its own shutdown hooks still need its classes.
        ShutdownHookManager.get().addShutdownHook(() -> IOUtils.closeStream(directory), 0);
        scratch = directory.plainPath();
        this.library = library;
        settings = new GivenSettings(conf);
        List<Path> further = new ArrayList<>(settings.libJars());
        further.addAll(library);
        further.add(Files.createDirectory(scratch.resolve("settings")));
        jar = new JobJar(program.jar(), scratch.resolve("jar"), further);

        Optional<String> named = Optional.ofNullable(program.mainClass()).or(jar::manifestMainClass);
        List<String> all = program.arguments();
        if (named.isEmpty() && all.isEmpty()) {
            throw new InputException(
                    program.jar() + " has no Main-Class, so the driver must be named. " + jar.listDrivers());
        }
        main = jar.mainMethod(named.orElseGet(() -> all.get(0)));
        arguments = named.isPresent() ? all : all.subList(1, all.size());
    }

    /**
     * Runs the program, and returns once it and the threads that it started have ended, unless it exits.
     *
     * @throws DriverException with what the main method threw
     */
    public void run(JobListener listener) throws IOException, InterruptedException {
        List<WatchedClient> clients = new CopyOnWriteArrayList<>();
        call(listener::notice, (conf, hadoop) -> {
            WatchedClient client = WatchedClient.connect(conf, hadoop, scratch, listener);
            if (!JobSettings.isLocalMode(conf) && jar.needs(library)) {
                library.forEach(file -> GivenSettings.append(
                        conf, GivenSettings.LIB_JARS, file.toUri().toString()));
            }
            clients.add(client);
            return client.asProtocol();
        });
        for (WatchedClient client : clients) {
            client.reportFinishedJobs();
        }
    }

    /** Calls the main method on this thread. Each of its connections to a cluster is made through the connector. */
    void call(Consumer<String> notices, ConnectionHook.Connector connector) throws IOException, InterruptedException {
        Set<Thread> earlier = Thread.getAllStackTraces().keySet();
        Thread.currentThread().setContextClassLoader(jar.loader());
        settings.addToEveryConfiguration(scratch.resolve("settings"));
        ForklessLocalFileSystem.putInCache();
        ConnectionHook.intercept((conf, hadoop) -> {
            settings.applyTo(conf, notices);
            return connector.connect(conf, hadoop);
        });
        try {
            main.invoke(null, (Object) arguments.toArray(String[]::new));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new DriverException(requireNonNull(e.getCause()));
        } catch (IllegalAccessException | LinkageError e) {
            throw new DriverException(e);
        }
        for (Optional<Thread> next = runningThread(earlier); next.isPresent(); next = runningThread(earlier)) {
            next.get().join();
        }
    }

    private static Optional<Thread> runningThread(Set<Thread> except) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.isDaemon() && !except.contains(thread))
                .findAny();
    }
}
