package org.splitlab.formats.jdbc.connection;

import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.JdbcSettings;

/** Puts a database's errors in plain words, with the remedy where there is one. */
public final class SqlFailures {
    private static final String H2_LOCKED = "90020";
    private static final String H2_UNREACHABLE = "90067";
    private static final String POSTGRES_LOCK_TIMEOUT = "55P03";
    private static final String POSTGRES_NOT_UTF8 = "22021";
    private static final int MARIADB_LOCK_TIMEOUT = 1205;

    /** MySQL's driver has no SQLSTATE for it while rows stream. */
    private static final String MYSQL_LOST = "connection was unexpectedly lost";

    private static final Set<String> H2_CLOSED = Set.of(H2_UNREACHABLE, "90028", "90098", "90121");

    private SqlFailures() {}

    public static InputException onConnect(String url, SQLException failure) {
        String state = state(failure);
        String cause = message(failure);
        if (state.equals(H2_LOCKED)) {
            cause = "the file is locked by another program. Close that program, or connect through an H2 server"
                    + " (jdbc:h2:tcp://...).";
        } else if (cause.toLowerCase(Locale.ROOT).matches(".*(too many (conn|clients)|max_user_connections).*")) {
            cause += " A job needs one for each running map, and up to two more. Ask for fewer maps.";
        } else if (state.startsWith("28") || state.equals("08004")) {
            cause += " Check --username, and give the password with --password-file, --password-alias or -P.";
        } else if (state.startsWith("08") || state.equals(H2_UNREACHABLE)) {
            cause += " Is the server running at that host and port?";
        }
        return new InputException("Cannot connect to " + url + ": " + cause, failure);
    }

    /** For a failure of a statement on an open connection. */
    public static InputException onRead(SQLException failure) {
        String state = state(failure);
        String message = message(failure);
        if (state.startsWith("08")
                || state.startsWith("57P")
                || H2_CLOSED.contains(state)
                || message.contains(MYSQL_LOST)) {
            message = "The connection to the database was lost: " + message + " Run the job again.";
        } else if (failure instanceof SQLDataException && state.isEmpty()) {
            // One of our own dialects refused a value, in words that are complete.
            return new InputException(message, failure);
        } else {
            message = "The database refused: " + message + remedy(failure, message);
        }
        return new InputException(message, failure);
    }

    private static String remedy(SQLException failure, String message) {
        String state = state(failure);
        if (state.equals(POSTGRES_LOCK_TIMEOUT)
                || failure.getErrorCode() == MARIADB_LOCK_TIMEOUT
                || message.contains("SQLITE_BUSY")) {
            return " Another session holds or awaits a lock on the table, as ALTER TABLE and TRUNCATE do. Run the job again"
                    + " once that has ended, or wait longer with -D " + JdbcSettings.LOCK_TIMEOUT + "=SECONDS.";
        }
        if (message.contains("row-level security")) {
            return " The policy would hide rows. Connect as a role with BYPASSRLS, or accept only the rows that this role"
                    + " may see with --enable-row-security (" + JdbcSettings.ROW_SECURITY + "=true).";
        }
        if (state.equals(POSTGRES_NOT_UTF8)) {
            return " A SQL_ASCII database doesn't know the encoding of its text. Name it for each such column in a --query,"
                    + " as in convert_from(convert(convert_to(name, 'SQL_ASCII'), 'LATIN1', 'UTF8'), 'UTF8').";
        }
        return "";
    }

    public static String state(SQLException failure) {
        return Objects.toString(failure.getSQLState(), "");
    }

    /** Without the statement that H2 appends, and the position that PostgreSQL does: both are of our SQL. */
    private static String message(SQLException failure) {
        String message = String.valueOf(failure.getMessage())
                .replaceFirst("(?s)(; SQL statement:|\\s+Nested Stack Trace:|\\s+Position: \\d| \\[\\d+-\\d+]$).*", "")
                .replaceFirst("^(ERROR: |FATAL: |\\(conn=-?\\d+\\) )", "")
                .replaceAll("\\s*\\R\\s*", " ");
        return message.endsWith(".") ? message : message + ".";
    }
}
