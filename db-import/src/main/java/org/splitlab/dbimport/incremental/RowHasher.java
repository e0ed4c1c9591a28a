package org.splitlab.dbimport.incremental;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.SortedHashes;
import org.splitlab.dbimport.read.ValueHash;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.RowCursor;
import org.splitlab.formats.jdbc.types.ValueReader;
import org.splitlab.formats.jdbc.types.ValueReaders;

/** Reads rows with the columns of their identity, also where those aren't imported, and hashes the identity. */
final class RowHasher {
    private final IncrementSource source;
    private final List<Column> identity;
    private final List<Column> whole;
    private final int[] indexInWhole;

    RowHasher(IncrementSource source) {
        this.source = source;
        identity = source.identity();
        whole = Stream.concat(source.selected().columns().stream(), identity.stream())
                .distinct()
                .toList();
        indexInWhole = identity.stream().mapToInt(whole::indexOf).toArray();
    }

    /** The hashes of the rows that meet a condition, for which the database sends no other column. */
    SortedHashes readIdentities(Sql condition) throws SQLException, IOException {
        LongStream.Builder identities = LongStream.builder();
        RowCursor<@Nullable Object[]> rows = read(identity, condition);
        for (@Nullable Object[] row = rows.next(); row != null; row = rows.next()) {
            identities.add(ValueHash.of(row));
        }
        source.session().finishRead();
        return new SortedHashes(identities.build().toArray());
    }

    /** The imported columns come first. */
    RowCursor<@Nullable Object[]> readWhole(Sql condition) throws SQLException {
        return read(whole, condition);
    }

    long identity(@Nullable Object[] wholeRow) {
        return ValueHash.of(identityOf(wholeRow));
    }

    /** The hash that the row had if its check value was NULL before. */
    long identityWithNullCheck(@Nullable Object[] wholeRow) {
        @Nullable Object[] values = identityOf(wholeRow);
        values[identity.indexOf(source.check().column())] = null;
        return ValueHash.of(values);
    }

    /** The hash of a row whose identity is all NULL. */
    long nullIdentity() {
        return ValueHash.of(new Object[identity.size()]);
    }

    private @Nullable Object[] identityOf(@Nullable Object[] wholeRow) {
        @Nullable Object[] values = new Object[indexInWhole.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = wholeRow[indexInWhole[i]];
        }
        return values;
    }

    private RowCursor<@Nullable Object[]> read(List<Column> columns, Sql condition) throws SQLException {
        List<ColumnMapping> mappings = source.mappings(columns);
        Sql query = source.selected()
                .select(mappings.stream().map(ColumnMapping::expression).collect(joining(", ")), condition);
        Session session = source.session();
        Optional<RowCursor<@Nullable Object[]>> bulkRead = session.dialect().bulkReadValues(session, query, mappings);
        if (bulkRead.isPresent()) {
            return bulkRead.get();
        }
        ResultSet result = session.query(query);
        ValueReader[] readers = mappings.stream().map(ColumnMapping::reader).toArray(ValueReader[]::new);
        return () -> result.next() ? ValueReaders.readRow(result, readers) : null;
    }
}
