package org.splitlab.formats.jdbc.sql;

import java.io.Closeable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.connection.Connections;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.dialects.Dialects;

/**
 * One connection, in a read-only transaction on the job's {@link Snapshot} if it has one. A query that is still running
 * when the session closes, or when the JVM is told to end, is cancelled.
 */
public final class Session implements Closeable {
    /** The setting that holds the name of the job's snapshot. */
    public static final String SNAPSHOT = "splitlab.jdbc.snapshot";

    private static final int DEFAULT_LOCK_SECONDS = 120;

    /** Ahead of the hooks that tidy up: YARN kills a container a quarter of a second after it asks it to end. */
    private static final int SHUTDOWN_PRIORITY = 100;

    private static final int SHUTDOWN_SECONDS = 5;
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);

    private final Connection connection;
    private final Dialect dialect;
    private final Configuration conf;
    private final SqlIdentifiers names;
    private final Runnable onShutdown = this::cancel;
    private volatile Optional<String> cancelCommand = Optional.empty();

    /** The latest statement. It is closed once its rows have been read. */
    private volatile @Nullable Statement latest;

    @FunctionalInterface
    private interface Step {
        void run() throws SQLException, IOException;
    }

    private Session(Connection connection, Dialect dialect, Configuration conf) throws InputException {
        this.connection = connection;
        this.dialect = dialect;
        this.conf = conf;
        try {
            names = new SqlIdentifiers(connection.getMetaData());
            connection.setAutoCommit(false);
            begin();
        } catch (SQLException e) {
            close();
            throw SqlFailures.onRead(e, conf);
        }
        ShutdownHookManager.get().addShutdownHook(onShutdown, SHUTDOWN_PRIORITY, SHUTDOWN_SECONDS, TimeUnit.SECONDS);
    }

    /** Connects to the database that a job's or a task's configuration names. */
    public static Session open(Configuration conf) throws IOException {
        Dialect dialect = Dialects.of(conf);
        return new Session(Connections.open(conf, dialect), dialect, conf);
    }

    /** How long to wait for a lock: at least a second, since some databases take zero for no limit and others for no wait. */
    public static Duration lockTimeout(Configuration conf) throws SQLDataException {
        try {
            return Duration.ofSeconds(Math.max(
                    1, conf.getTimeDuration(JdbcSettings.LOCK_TIMEOUT, DEFAULT_LOCK_SECONDS, TimeUnit.SECONDS)));
        } catch (NumberFormatException e) {
            throw new SQLDataException(
                    JdbcSettings.LOCK_TIMEOUT + " must be a whole number of seconds, not "
                            + conf.get(JdbcSettings.LOCK_TIMEOUT) + ".",
                    e);
        }
    }

    public Connection connection() {
        return connection;
    }

    public Dialect dialect() {
        return dialect;
    }

    public Configuration configuration() {
        return conf;
    }

    /** The name of the job's {@link Snapshot}, if it holds one that hides writes. */
    public Optional<String> snapshot() {
        return Optional.ofNullable(conf.get(SNAPSHOT)).filter(name -> name.matches("[\\w-]+"));
    }

    /** Runs a query, whose rows stream. Close the result after its last row. */
    public ResultSet query(Sql query) throws SQLException {
        Sql sql = dialect.prepareQuery(this, query);
        String text = sql.text(index -> "?");
        List<Bound> parameters = sql.parameters();
        OptionalInt fetchSize = conf.get(JdbcSettings.FETCH_SIZE) == null
                ? OptionalInt.empty()
                : OptionalInt.of(conf.getInt(JdbcSettings.FETCH_SIZE, 0));
        Statement statement = parameters.isEmpty() ? connection.createStatement() : connection.prepareStatement(text);
        latest = statement;
        try {
            statement.setFetchSize(dialect.fetchSize(this, fetchSize));
            statement.closeOnCompletion();
            if (parameters.isEmpty()) {
                return statement.executeQuery(text);
            }
            PreparedStatement prepared = (PreparedStatement) statement;
            for (int i = 0; i < parameters.size(); i++) {
                parameters.get(i).bind(prepared, i + 1);
            }
            return prepared.executeQuery();
        } catch (SQLException e) {
            quietly(statement::close);
            throw e;
        }
    }

    /** Call it before a read that bypasses {@link #query}, so that it too is cancelled until {@link #finishRead}. */
    public void beginBulkRead() throws SQLException {
        latest = connection.createStatement();
    }

    /** Ends a read after its last row, and fails if the database may have hidden rows from it. */
    public void finishRead() throws SQLException, IOException {
        Statement statement = latest;
        if (statement != null) {
            statement.close();
        }
        dialect.checkRead(this);
    }

    /** The first value that a query returns. */
    public String value(Sql query) throws SQLException {
        try (ResultSet result = query(query)) {
            result.next();
            return result.getString(1);
        }
    }

    /** The first value of each row that a query returns, in their order. */
    public Set<String> values(Sql query) throws SQLException {
        Set<String> values = new LinkedHashSet<>();
        try (ResultSet result = query(query)) {
            while (result.next()) {
                values.add(result.getString(1));
            }
        }
        return values;
    }

    /** The second value of each row that a query returns, by the first. */
    public Map<String, String> pairs(Sql query) throws SQLException {
        Map<String, String> pairs = new HashMap<>();
        try (ResultSet result = query(query)) {
            while (result.next()) {
                pairs.put(result.getString(1), result.getString(2));
            }
        }
        return pairs;
    }

    /** Call it before reading the first of many tables. */
    public Session beginTables() throws SQLException {
        dialect.schemas().beginTables(this);
        return this;
    }

    /** Frees the locks on the tables that have been read since {@link #beginTables}, and keeps the snapshot. */
    public Session releaseTables() throws SQLException {
        dialect.schemas().releaseTables(this);
        return this;
    }

    public void execute(String command) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(command);
        }
    }

    public SqlIdentifiers names() {
        return names;
    }

    /** Starts a new transaction. After a failed statement, some databases refuse all others in the same transaction. */
    public void restart() throws SQLException {
        connection.rollback();
        begin();
    }

    private void begin() throws SQLException {
        dialect.beginTransaction(this);
        cancelCommand = dialect.cancelCommand(this);
    }

    /** Stops the query that is running, and may end the connection with it. Any thread may call it. */
    public void cancel() {
        Statement statement = latest;
        latest = null;
        if (statement != null) {
            quietly(() -> stop(statement));
        }
    }

    private void stop(Statement statement) throws SQLException, IOException {
        Optional<String> command = cancelCommand;
        if (command.isEmpty()) {
            statement.cancel();
            return;
        }
        try (Connection other = Connections.open(conf, dialect);
                Statement canceller = other.createStatement()) {
            canceller.execute(command.get());
        } finally {
            // To close a connection cleanly, a driver would first read the rows that are still on their way.
            connection.abort(Runnable::run);
        }
    }

    @Override
    public void close() {
        quietly(() -> {
            // Only this thread may ask: MySQL's driver makes any other wait until the query has ended.
            Statement statement = latest;
            if (statement != null && !statement.isClosed()) {
                cancel();
            }
        });
        // Some databases refuse to close a connection in a transaction, and others would commit it.
        quietly(connection::rollback);
        quietly(connection::close);
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(onShutdown);
        }
    }

    /** Nothing was written, so a failure to stop or to close loses nothing. */
    private static void quietly(Step step) {
        try {
            step.run();
        } catch (SQLException | IOException e) {
            LOG.debug("Could not end a query or a connection cleanly", e);
        }
    }
}
