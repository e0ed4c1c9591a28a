package org.splitlab.formats.jdbc.splitting;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.sql.Catalog;
import org.splitlab.formats.jdbc.sql.NameSuggestions;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.SqlIdentifiers;
import org.splitlab.formats.jdbc.types.Column;

/** Asks the database what the names in a {@link Selection} stand for. */
public final class SelectionLookup {
    private SelectionLookup() {}

    /** Looks the selection up. A name that isn't there is refused with the nearest ones that are. */
    public static ResolvedSelection find(Session session, Selection selection) throws SQLException, InputException {
        String query = selection.query();
        if (query != null) {
            // Key ranges apply to the query's result, which is right also for one with GROUP BY or DISTINCT.
            return describe(session, selection, List.of(), enclose(query, session) + " q");
        }
        String table = requireNonNull(selection.table());
        List<SqlIdentifiers.Name> names = session.names().parse(table);
        String from = session.configuration().getRaw(ResolvedSelection.FROM);
        for (List<String> spelling : names.size() == 1 ? names.get(0).spellings() : List.<List<String>>of()) {
            try {
                return describe(
                        session,
                        selection,
                        spelling,
                        from == null ? session.names().quote(spelling) : from);
            } catch (SQLException e) {
                if (!session.dialect().isMissingTable(session, spelling, e)) {
                    throw e;
                }
                session.restart();
            }
        }
        throw new InputException(
                "There is no table or view " + table + "." + NameSuggestions.hint(table, Catalog.tables(session)));
    }

    private static ResolvedSelection describe(Session session, Selection selection, List<String> table, String from)
            throws SQLException, InputException {
        Sql where = selection.where() == null ? Sql.EMPTY : enclose(selection.where(), session);
        List<Column> visible = columnsOf(session, "*", from);
        List<String> declared = table.isEmpty() ? List.of() : session.dialect().declaredColumns(session, table);
        List<Column> all = declared.size() > visible.size()
                ? columnsOf(
                        session, declared.stream().map(session.names()::quote).collect(joining(", ")), from)
                : visible;
        ResolvedSelection whole =
                new ResolvedSelection(session, selection, table, from, all, all, where, Sql.EMPTY, null);
        List<Column> byDefault = session.configuration().getBoolean(InvisibleColumns.INCLUDED, false) ? all : visible;
        List<Column> columns = whole.namesColumns() ? whole.named(requireNonNull(selection.columns())) : byDefault;
        Set<String> seen = new HashSet<>();
        for (Column column : columns) {
            if (!seen.add(column.name())) {
                throw new InputException("The column " + column.name()
                        + " is selected twice. Drop one, or rename it with AS in a query.");
            }
        }
        return new ResolvedSelection(session, selection, table, from, all, columns, where, Sql.EMPTY, null);
    }

    private static List<Column> columnsOf(Session session, String list, String from) throws SQLException {
        try (ResultSet noRows = session.query(Sql.of("SELECT " + list + " FROM " + from + " WHERE 1 = 0"))) {
            return Column.of(noRows.getMetaData(), session.names());
        }
    }

    private static Sql enclose(String sql, Session session) {
        return new SqlText(sql, session.dialect()).with(Sql.EMPTY).inParentheses();
    }
}
