package org.splitlab.formats.jdbc;

import java.sql.SQLException;
import java.util.Objects;
import java.util.Set;
import org.splitlab.formats.InputException;

/** Puts a database's errors in plain words, with the remedy where there is one. */
public final class SqlFailures {
    private static final String H2_LOCKED = "90020";
    private static final String H2_UNREACHABLE = "90067";
    private static final Set<String> H2_CLOSED = Set.of(H2_UNREACHABLE, "90028", "90098", "90121");

    private SqlFailures() {}

    static InputException onConnect(String url, SQLException failure) {
        String state = state(failure);
        String cause = message(failure);
        if (state.equals(H2_LOCKED)) {
            cause = "the file is locked by another program. Close that program, or connect through an H2 server"
                    + " (jdbc:h2:tcp://...).";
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
        boolean lost = state.startsWith("08") || state.startsWith("57P") || H2_CLOSED.contains(state);
        return new InputException(
                lost
                        ? "The connection to the database was lost: " + message(failure) + " Run the job again."
                        : "The database refused: " + message(failure),
                failure);
    }

    static String state(SQLException failure) {
        return Objects.toString(failure.getSQLState(), "");
    }

    /** Without the statement that H2 appends, and the position that PostgreSQL does: both are of our SQL. */
    private static String message(SQLException failure) {
        String message = String.valueOf(failure.getMessage())
                .replaceFirst("(?s)(; SQL statement:|\\s+Position: \\d| \\[\\d+-\\d+]$).*", "")
                .replaceFirst("^(ERROR: |FATAL: |\\(conn=-?\\d+\\) )", "")
                .replaceAll("\\s*\\R\\s*", " ");
        return message.endsWith(".") ? message : message + ".";
    }
}
