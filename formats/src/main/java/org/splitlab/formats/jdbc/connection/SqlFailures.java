package org.splitlab.formats.jdbc.connection;

import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.dialects.Dialects;

/** Puts a database's errors in plain words, with the remedy where there is one. */
public final class SqlFailures {
    private SqlFailures() {}

    static InputException onConnect(String url, SQLException failure) {
        String state = state(failure);
        String cause = message(failure);
        if (cause.toLowerCase(Locale.ROOT).matches(".*(too many (conn|clients)|max_user_connections).*")) {
            cause += " A job needs one for each running map, and up to two more. Ask for fewer maps.";
        } else if (state.startsWith("28") || state.equals("08004")) {
            cause += " Check " + DBConfiguration.USERNAME_PROPERTY + ", and give the password with "
                    + DBConfiguration.PASSWORD_PROPERTY + ".";
        } else if (state.startsWith("08")) {
            cause += " Is the server running at that host and port?";
        }
        return new InputException("Cannot connect to " + url + ": " + cause, failure);
    }

    /** For a failure of a statement on an open connection to the job's database. */
    public static InputException onRead(SQLException failure, Configuration conf) {
        Dialect dialect = Dialects.of(conf);
        String message = message(failure);
        if (dialect.isConnectionLost(failure)) {
            message = "The connection to the database was lost: " + message + " Run the job again.";
        } else if (dialect.isLockTimeout(failure)) {
            message = "The database refused: " + message + " Another session holds or awaits a lock on the table, as"
                    + " ALTER TABLE and TRUNCATE do. Run the job again once that has ended, or wait longer with -D "
                    + JdbcSettings.LOCK_TIMEOUT + "=SECONDS.";
        } else if (!isRefusalByDialect(failure)) {
            message = "The database refused: " + message
                    + dialect.remedy(failure).map(" "::concat).orElse("");
        }
        return new InputException(message, failure);
    }

    /** A dialect's own message is complete as it is. */
    private static boolean isRefusalByDialect(SQLException failure) {
        return failure instanceof SQLDataException && state(failure).isEmpty();
    }

    public static String state(SQLException failure) {
        return Objects.toString(failure.getSQLState(), "");
    }

    /** Without the statement or position that drivers append, which is of our SQL and not the user's. */
    private static String message(SQLException failure) {
        String message = String.valueOf(failure.getMessage())
                .replaceFirst("(?s)(; SQL statement:|\\s+Nested Stack Trace:|\\s+Position: \\d| \\[\\d+-\\d+]$).*", "")
                .replaceFirst("^(ERROR: |FATAL: |\\(conn=-?\\d+\\) )", "")
                .replaceAll("\\s*\\R\\s*", " ");
        return message.endsWith(".") ? message : message + ".";
    }
}
