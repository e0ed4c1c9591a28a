package org.splitlab.dbimport.incremental;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.splitlab.dbimport.incremental.IncrementSpec.Mode;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.splitting.KeyRanges;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.splitting.SelectionLookup;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * The source of an incremental import, and the columns by which its rows are told apart.
 *
 * @param key the primary key, or else the check column. The ranges are on it
 */
record IncrementSource(
        ResolvedSelection selected, IncrementSpec spec, CheckColumn check, List<Column> key, boolean keyIsUnique) {
    static IncrementSource of(Session session) throws SQLException, InputException {
        IncrementSpec spec = IncrementSpec.from(session.configuration());
        ResolvedSelection selected = SelectionLookup.find(
                session, Selection.from(session.configuration()).withSplitBy(null));
        CheckColumn check = CheckColumn.of(selected, spec.checkColumn());
        List<Column> primary = selected.key();
        List<Column> key = primary.isEmpty() ? List.of(check.column()) : primary;
        return new IncrementSource(selected, spec, check, key, KeyRanges.isUnique(selected, key));
    }

    Session session() {
        return selected.session();
    }

    boolean isAppend() {
        return spec.mode() == Mode.APPEND;
    }

    /** The key and the check column. With the latter, a key that is used again stands for a new row. */
    List<Column> identity() {
        return Stream.concat(key.stream(), Stream.of(check.column())).distinct().toList();
    }

    List<ColumnMapping> mappings(List<Column> columns) {
        return columns.stream()
                .map(column -> session().dialect().toColumnMapping(session(), column))
                .toList();
    }

    /** Whether a row is known by one unique integer, so that a range can hold no more rows than it is wide. */
    boolean isCountable() {
        ValueType type = mappings(key).get(0).type();
        return keyIsUnique && identity().size() == 1 && (type == ValueType.INT32 || type == ValueType.INT64);
    }

    /** Whether the order of the key may rest on a collation. */
    boolean keyHasText() {
        return mappings(key).stream()
                .anyMatch(mapping -> mapping.type() == ValueType.TEXT
                        || (mapping.type() == ValueType.ANY && !mapping.column().isInteger()));
    }

    long count(Sql condition) throws SQLException {
        return Long.parseLong(session().value(selected.select("COUNT(*)", condition)));
    }
}
