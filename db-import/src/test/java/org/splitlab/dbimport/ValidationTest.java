package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Types;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/** {@code --validate} sees a value that the import itself has changed. */
public class ValidationTest {
    private static final String FAULTY = ";faulty=true";

    /** A dialect of someone else's, registered as a service, that takes columns for narrower types than they have. */
    public static final class NarrowingDialect extends Dialect {
        @Override
        public boolean accepts(String url) {
            return url.endsWith(FAULTY);
        }

        @Override
        public ColumnMapping toColumnMapping(Session session, Column column) {
            return switch (column.type()) {
                case Types.DOUBLE -> new ColumnMapping(column, ValueType.FLOAT);
                case Types.TIMESTAMP -> new ColumnMapping(column, ValueType.DATE);
                case Types.DECIMAL -> new ColumnMapping(column, ValueType.INT64);
                default -> super.toColumnMapping(session, column);
            };
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"DOUBLE | 1234567.89", "TIMESTAMP | '2024-01-01 10:00:00'", "DECIMAL(5, 2) | 1.25"})
    void aFaultyConversionFails(String type, String literal) throws Exception {
        try (Scratch db = new Scratch(Engine.HSQLDB)) {
            db.sql("CREATE TABLE t (v " + type + ")", "INSERT INTO t VALUES (" + literal + ")");

            for (String format : List.of("--as-textfile", "--as-parquetfile")) {
                assertThatThrownBy(() ->
                                db.runOn(db.url() + FAULTY, new Configuration(), "--table", "t", "--validate", format))
                        .hasMessageStartingWith("Validation failed");
            }
            assertThat(db.hasOutput()).isFalse();
            assertThat(db.table("t", "--validate").result().validated().records())
                    .isEqualTo(1);
        }
    }

    @Test
    void arraysOfAnyElementPass() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql(
                    "CREATE TABLE t AS SELECT ARRAY[ARRAY[1], ARRAY[2, NULL]] a, ARRAY[X'00ff'] b, ARRAY[CAST(1e20 AS DOUBLE)] c,"
                            + " ARRAY[TIMESTAMP WITH TIME ZONE '2024-01-01 00:00:00+02'] d, ARRAY['{', ' ', 'a\\b'] e, ARRAY[1.50] f,"
                            + " ARRAY[CAST(0.1 AS REAL)] g, ARRAY[UUID '80000000-0000-4000-8000-00000000000a'] h, ARRAY[JSON '[1]'] i");

            assertThat(db.table("t", "--validate").result().validated().records())
                    .isEqualTo(1);
        }
    }
}
