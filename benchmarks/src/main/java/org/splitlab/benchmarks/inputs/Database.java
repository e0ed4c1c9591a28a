package org.splitlab.benchmarks.inputs;

import static org.splitlab.benchmarks.inputs.Programs.line;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** An H2 or SQLite file, or a private server on loopback that is started when first needed. Its tables are kept between runs. */
public final class Database {
    private final Workbench bench;
    private final Kind kind;
    private @Nullable Server server;
    private int port;

    /** The drivers are named for Sqoop, which doesn't look for them. */
    public enum Kind {
        H2("org.h2.Driver"),
        POSTGRESQL("org.postgresql.Driver"),
        MARIADB("org.mariadb.jdbc.Driver"),
        SQLITE("org.sqlite.JDBC");

        public final String driver;

        Kind(String driver) {
            this.driver = driver;
        }

        /** Whether splitlab comes with the driver. */
        public boolean isBundled() {
            return this == H2 || this == POSTGRESQL;
        }
    }

    /** Creates and fills a table. */
    public interface Loader {
        void load(Connection connection, String table) throws SQLException;
    }

    public Database(Workbench bench, Kind kind) {
        this.bench = bench;
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** The URL of a database that holds the table. */
    public String urlWith(String table, Loader loader) throws Exception {
        if (kind == Kind.H2 || kind == Kind.SQLITE) {
            return fileUrl(bench.input(name() + "-" + table, directory -> load(fileUrl(directory), table, loader)));
        }
        if (server == null || !server.isRunning()) {
            start();
        }
        // The directory stays empty: it only marks the table as whole.
        bench.input(name() + "-" + table, directory -> load(serverUrl(), table, loader));
        return serverUrl();
    }

    public static List<String> psql(String url) {
        return line("psql", "-X", "-q", url.substring("jdbc:".length()));
    }

    public Path driverJar() throws Exception {
        // No peer reads SQLite, so its driver stays off their class paths.
        Path directory = bench.peer(kind == Kind.SQLITE ? "sqlite" : "drivers");
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(directory, name() + "-*.jar")) {
            return jars.iterator().next();
        }
    }

    private String fileUrl(Path directory) {
        return "jdbc:" + name() + ":" + directory.resolve("bench");
    }

    private String serverUrl() {
        return "jdbc:" + name() + "://127.0.0.1:" + port + "/bench?user=bench";
    }

    private String name() {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private void start() throws Exception {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        server = Server.start(
                line(bench.checkout().resolve("benchmarks/serve-database"), name(), bench.directory(name()), port),
                bench.directory(name() + ".log"),
                this::answers);
    }

    private boolean answers() throws Exception {
        try (Connection connection = connect(serverUrl())) {
            return connection.isValid(0);
        } catch (SQLException notYet) {
            return false;
        }
    }

    private void load(String url, String table, Loader loader) throws Exception {
        try (Connection connection = connect(url);
                Statement statement = connection.createStatement()) {
            statement.execute("DROP TABLE IF EXISTS " + table);
            loader.load(connection, table);
            // A table at rest, so that whoever reads it first pays no more than the others.
            statement.execute(
                    switch (kind) {
                        case H2 -> "SHUTDOWN COMPACT";
                        case POSTGRESQL -> "VACUUM (FREEZE, ANALYZE) " + table;
                        case MARIADB -> "ANALYZE TABLE " + table;
                        case SQLITE -> "ANALYZE";
                    });
        }
    }

    private Connection connect(String url) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {driverJar().toUri().toURL()});
        Driver driver = loader.loadClass(kind.driver)
                .asSubclass(Driver.class)
                .getConstructor()
                .newInstance();
        return driver.connect(url, new Properties());
    }
}
