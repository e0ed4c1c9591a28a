package org.splitlab.formats.jdbc.dialects;

import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import org.splitlab.formats.jdbc.types.CsvLines;

/** Reads through {@code COPY}. It is a class of its own, so that no other needs the driver on its class path. */
final class PostgresCopy {
    private PostgresCopy() {}

    /** The server writes the lines itself, and sends them one at a time however large they are. */
    static CsvLines start(Connection connection, String query, char delimiter, String nullText) throws SQLException {
        PGConnection postgres = connection.unwrap(PGConnection.class);
        CopyOut copy = postgres.getCopyAPI()
                .copyOut("COPY (" + query + ") TO STDOUT (FORMAT csv, DELIMITER '"
                        + postgres.escapeLiteral(String.valueOf(delimiter)) + "', NULL '"
                        + postgres.escapeLiteral(nullText) + "')");
        return copy::readFromCopy;
    }
}
