package org.splitlab.formats.jdbc;

import java.io.Closeable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.InputException;

/** One connection in a transaction that only reads. Get one from {@link Database#connect}. */
public final class Session implements Closeable {
    private final Connection connection;
    private final Dialect dialect;
    private final Configuration conf;
    private final Names names;

    Session(Connection connection, Dialect dialect, Configuration conf) throws InputException {
        this.connection = connection;
        this.dialect = dialect;
        this.conf = conf;
        try {
            names = new Names(connection.getMetaData());
            connection.setAutoCommit(false);
            dialect.begin(this, conf);
        } catch (SQLException e) {
            close();
            throw SqlFailures.onRead(e);
        }
    }

    public Connection connection() {
        return connection;
    }

    /** Runs a query, whose rows stream. Closing the result closes its statement. */
    public ResultSet query(Sql query) throws SQLException {
        String text = prepare(query);
        List<Bound> parameters = dialect.parameters(query);
        if (parameters.isEmpty()) {
            return streaming(connection.createStatement()).executeQuery(text);
        }
        PreparedStatement statement = streaming(connection.prepareStatement(text));
        for (int i = 0; i < parameters.size(); i++) {
            parameters.get(i).bind(statement, i + 1);
        }
        return statement.executeQuery();
    }

    /** The text that runs the query next. On PostgreSQL its parameters are now bound, and it can stand inside COPY. */
    public String prepare(Sql query) throws SQLException {
        return dialect.prepare(this, query);
    }

    /** What to select so that the driver hands over the column's whole value, whatever the JVM's time zone. */
    public String exact(Column column) {
        return dialect.exact(column);
    }

    public boolean isPostgres() {
        return dialect instanceof PostgresDialect;
    }

    public boolean isMariaDb() {
        return dialect instanceof MariaDbDialect;
    }

    Dialect dialect() {
        return dialect;
    }

    Names names() {
        return names;
    }

    /** The one value that a query returns. */
    String value(Sql query) throws SQLException {
        try (ResultSet result = query(query)) {
            result.next();
            return result.getString(1);
        }
    }

    void execute(String command) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(command);
        }
    }

    /** After a failed statement, PostgreSQL refuses all others in the same transaction. */
    void restart() throws SQLException {
        connection.rollback();
        dialect.begin(this, conf);
    }

    private <S extends Statement> S streaming(S statement) throws SQLException {
        statement.setFetchSize(conf.getInt(JdbcSettings.FETCH_SIZE, dialect.fetchSize(connection)));
        statement.closeOnCompletion();
        return statement;
    }

    /** The database drops the transaction with the connection. Nothing was written, so a failure here loses nothing. */
    @Override
    public void close() {
        org.apache.hadoop.io.IOUtils.closeStream(() -> {
            try {
                connection.close();
            } catch (SQLException e) {
                throw new IOException(e);
            }
        });
    }
}
