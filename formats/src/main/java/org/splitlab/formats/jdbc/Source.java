package org.splitlab.formats.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.splitlab.formats.InputException;

/** A {@link Selection} as the database has it: real names, in its quotes, with their types. */
public final class Source {
    private static final Pattern CONDITIONS = Pattern.compile("'[^']*+'|\\\\?(\\$CONDITIONS)\\b");

    private final Session session;
    private final Selection selection;
    private final List<String> table;
    private final String from;
    private final List<Column> available;
    private final List<Column> columns;

    private Source(Session session, Selection selection, List<String> table, String from)
            throws SQLException, InputException {
        this.session = session;
        this.selection = selection;
        this.table = table;
        this.from = from;
        try (ResultSet nothing = session.query(Sql.of("SELECT * FROM " + from + " WHERE 1 = 0"))) {
            available = Column.of(nothing.getMetaData(), session.names());
        }
        columns = selection.columns() == null ? available : named(selection.columns());
        Set<String> seen = new HashSet<>();
        for (Column column : columns) {
            if (!seen.add(column.name())) {
                throw new InputException("The column " + column.name()
                        + " is selected twice. Drop one, or rename it with AS in a query.");
            }
        }
    }

    /** Looks the selection up. A name that isn't there is refused with the nearest ones that are. */
    public static Source find(Session session, Selection selection) throws SQLException, InputException {
        String query = selection.query();
        if (query != null) {
            // Ranges are cut from the query's result, which is right also for one with GROUP BY or DISTINCT.
            String whole = CONDITIONS.matcher(query).replaceAll(found -> found.group(1) == null ? "$0" : "(1 = 1)");
            return new Source(session, selection, List.of(), enclose(whole) + " q");
        }
        String table = requireNonNull(selection.table());
        List<Names.Name> names = session.names().parse(table);
        for (List<String> reading : names.size() == 1 ? names.get(0).readings() : List.<List<String>>of()) {
            try {
                return new Source(session, selection, reading, session.names().quote(reading));
            } catch (SQLException e) {
                if (!Catalog.isMissingTable(e)) {
                    throw e;
                }
                session.restart();
            }
        }
        throw new InputException(
                "There is no table or view " + table + "." + NearNames.hint(table, Catalog.tables(session)));
    }

    /** The selected columns. */
    public List<Column> columns() {
        return columns;
    }

    /** What stands after FROM: a quoted name, or the query in parentheses with an alias. */
    public String from() {
        return from;
    }

    /** The columns to split by: those asked for, or else the primary key, or else none. */
    public List<Column> key() throws SQLException, InputException {
        return selection.splitBy() == null ? primaryKey() : named(selection.splitBy());
    }

    /** The query for one split's rows. */
    public Sql select(RangeSplit split) {
        return select(split, Column::sql);
    }

    /** The query for one split's rows, with an expression of the caller's for each column. */
    public Sql select(RangeSplit split, Function<Column, String> expression) {
        return select(columns.stream().map(expression).collect(joining(", ")), split.condition())
                .plus(split.orderBy());
    }

    /** The query for any select list over the rows that meet a condition, which may be empty. */
    public Sql select(String list, Sql condition) {
        Sql where = Sql.join(
                " AND ",
                List.of(selection.where() == null ? Sql.EMPTY : Sql.of(enclose(selection.where())), condition));
        return Sql.join(" WHERE ", List.of(Sql.of("SELECT " + list + " FROM " + from), where));
    }

    List<Column> primaryKey() throws SQLException {
        List<String> names = table.isEmpty() ? List.of() : session.dialect().primaryKey(session, table);
        List<Column> key =
                names.stream().flatMap(name -> matching(name::equals).stream()).toList();
        // An invisible column is left out of SELECT *, and part of a key is no key.
        return key.size() == names.size() ? key : List.of();
    }

    @Override
    public String toString() {
        return table.isEmpty()
                ? "the query"
                : table.stream().map(session.names()::show).collect(joining("."));
    }

    private List<Column> named(String names) throws InputException {
        List<Column> found = new ArrayList<>();
        for (Names.Name name : session.names().parse(names)) {
            found.add(named(name));
        }
        return found;
    }

    /** A qualifier, as in Sqoop's {@code --split-by o.id}, means nothing outside the query and is dropped. */
    private Column named(Names.Name name) throws InputException {
        for (List<String> reading : name.readings()) {
            String last = reading.get(reading.size() - 1);
            List<Column> found = matching(session.isMariaDb() ? last::equalsIgnoreCase : last::equals);
            if (!found.isEmpty()) {
                return found.get(0);
            }
        }
        String missed = String.join(".", name.typed());
        throw new InputException("There is no column " + missed + " in " + this + "."
                + NearNames.hint(
                        missed,
                        available.stream()
                                .map(column -> session.names().show(column.name()))
                                .toList()));
    }

    private List<Column> matching(Predicate<String> name) {
        return available.stream().filter(column -> name.test(column.name())).toList();
    }

    /** A comment at the end of the user's SQL would swallow a parenthesis on the same line. */
    private static String enclose(String sql) {
        String bare = sql.strip().replaceFirst(";[;\\s]*(--[^\\n']*)?$", "");
        return "(" + bare + (bare.contains("--") || bare.contains("#") || bare.contains("//") ? "\n)" : ")");
    }
}
