package org.splitlab.formats.jdbc.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/** A {@link Selection} as the database has it: real names, in its quotes, with their types. */
public final class ResolvedSelection {
    private final Session session;
    private final Selection selection;
    private final List<String> table;
    private final String from;
    private final List<Column> available;
    private final List<Column> columns;
    private Sql where;
    private Sql limits = Sql.EMPTY;
    private @Nullable TableTraits traits;
    private @Nullable Verbatim verbatim;

    /**
     * What the maps run where only the keys are planned.
     *
     * @param key the expressions that stand in that query for the columns of the planned key
     */
    record Verbatim(SqlText query, List<String> key) {}

    private ResolvedSelection(Session session, Selection selection, List<String> table, String from)
            throws SQLException, InputException {
        this.session = session;
        this.selection = selection;
        this.table = table;
        this.from = from;
        where = selection.where() == null ? Sql.EMPTY : enclose(selection.where(), session);
        try (ResultSet nothing = session.query(Sql.of("SELECT * FROM " + from + " WHERE 1 = 0"))) {
            available = Column.of(nothing.getMetaData(), session.names());
        }
        columns = selection.columns() == null || selection.columns().strip().equals("*")
                ? available
                : named(selection.columns());
        Set<String> seen = new HashSet<>();
        for (Column column : columns) {
            if (!seen.add(column.name())) {
                throw new InputException("The column " + column.name()
                        + " is selected twice. Drop one, or rename it with AS in a query.");
            }
        }
    }

    /** The source that the session's job reads. */
    public static ResolvedSelection of(Session session) throws SQLException, InputException {
        Selection selection = Selection.from(session.configuration());
        return session.configuration().getBoolean(BalancedDBInputFormat.NAMES_ONLY, false)
                ? find(session, selection)
                : DataDrivenSelection.find(session, selection);
    }

    /** The job's source, for a map. With no snapshot to lock it, it may have been altered since the split was planned. */
    public static ResolvedSelection of(Session session, RangeSplit split) throws SQLException, InputException {
        ResolvedSelection source = of(session);
        if (!split.wasPlannedFor(source)) {
            throw new InputException("The columns of " + source + " were altered while the job ran. Run it again.");
        }
        return source;
    }

    /** Looks the selection up. A name that isn't there is refused with the nearest ones that are. */
    public static ResolvedSelection find(Session session, Selection selection) throws SQLException, InputException {
        String query = selection.query();
        if (query != null) {
            // Ranges are cut from the query's result, which is right also for one with GROUP BY or DISTINCT.
            return new ResolvedSelection(session, selection, List.of(), enclose(query, session) + " q");
        }
        String table = requireNonNull(selection.table());
        List<SqlIdentifiers.Name> names = session.names().parse(table);
        for (List<String> reading : names.size() == 1 ? names.get(0).readings() : List.<List<String>>of()) {
            try {
                return new ResolvedSelection(
                        session, selection, reading, session.names().quote(reading));
            } catch (SQLException e) {
                if (!session.dialect().isMissingTable(session, reading, e)) {
                    throw e;
                }
                session.restart();
            }
        }
        throw new InputException(
                "There is no table or view " + table + "." + NameSuggestions.hint(table, Catalog.tables(session)));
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

    /** How each selected column is read. */
    public List<ColumnMapping> mappings() {
        return columns.stream()
                .map(column -> session.dialect().map(session, column))
                .toList();
    }

    /** The query for one split's rows. */
    public Sql select(RangeSplit split) {
        return verbatim == null
                ? select(split, columns.stream().map(Column::sql).toList())
                : verbatim.query().with(split.condition());
    }

    /** The query for one split's rows, with an expression of the caller's for each column. */
    public Sql select(RangeSplit split, List<String> expressions) {
        return select(String.join(", ", expressions), split.condition()).plus(split.orderBy());
    }

    /** The query for any select list over the rows that meet a condition, which may be empty. */
    public Sql select(String list, Sql condition) {
        return Sql.join(
                " WHERE ",
                List.of(Sql.of("SELECT " + list + " FROM " + from), Sql.join(" AND ", List.of(where, condition))));
    }

    /** The parts of the table's name, with no quotes; empty for a query. */
    public List<String> table() {
        return table;
    }

    /** Empty if there is none. */
    public List<Column> primaryKey() throws SQLException {
        List<String> names = traits().primaryKey();
        List<Column> key =
                names.stream().flatMap(name -> matching(name::equals).stream()).toList();
        // An invisible column is left out of SELECT *, and part of a key is no key.
        return key.size() == names.size() ? key : List.of();
    }

    public TableTraits traits() throws SQLException {
        if (traits == null) {
            traits = table.isEmpty() ? TableTraits.COMPUTED : session.dialect().describe(session, table);
        }
        return traits;
    }

    public Session session() {
        return session;
    }

    ResolvedSelection readAs(Verbatim query) {
        verbatim = query;
        return this;
    }

    /** Narrows what is planned. Maps look the source up anew, so each split carries the condition in their terms. */
    void limitTo(Sql planned, Sql asRead) {
        where = Sql.join(" AND ", List.of(where, planned));
        limits = asRead;
    }

    /** The split for a range, which may be empty. */
    public RangeSplit split(long start, long end, Sql range, String orderBy) {
        return new RangeSplit(start, end, Sql.join(" AND ", List.of(limits, range)), orderBy, columnsHash());
    }

    /** The columns of a key as the maps' query knows them. */
    public List<Column> asRead(List<Column> key) {
        Verbatim query = verbatim;
        return query == null
                ? key
                : IntStream.range(0, key.size())
                        .mapToObj(i -> key.get(i).computedBy("(" + query.key().get(i) + ")"))
                        .toList();
    }

    /** Changes when a selected column's name or type does. */
    public int columnsHash() {
        return columns.toString().hashCode();
    }

    /** Whether its SQL asks for the current time, and so gives other rows a moment later. */
    public boolean readsClock() {
        return (verbatim != null && verbatim.query().readsClock())
                || Stream.of(selection.query(), selection.where())
                        .anyMatch(sql -> sql != null && new SqlText(sql, session.dialect()).readsClock());
    }

    /** Whether the condition, if there is one, depends on nothing but the row that it tests. */
    public boolean hasPlainCondition() {
        return selection.where() == null
                || new SqlText(selection.where(), session.dialect())
                        .dependsOnlyOn(
                                Stream.concat(table.stream(), available.stream().map(Column::name))
                                        .map(name -> name.toLowerCase(Locale.ROOT))
                                        .collect(toSet()));
    }

    @Override
    public String toString() {
        return table.isEmpty()
                ? "the query"
                : table.stream().map(session.names()::show).collect(joining("."));
    }

    private List<Column> named(String names) throws InputException {
        List<Column> found = new ArrayList<>();
        for (SqlIdentifiers.Name name : session.names().parse(names)) {
            found.add(named(name));
        }
        return found;
    }

    /** A qualifier, as in Sqoop's {@code --split-by o.id}, means nothing outside the query and is dropped. */
    private Column named(SqlIdentifiers.Name name) throws InputException {
        for (List<String> reading : name.readings()) {
            List<Column> found = matching(reading.get(reading.size() - 1)::equals);
            if (!found.isEmpty()) {
                return found.get(0);
            }
        }
        List<Column> inAnyCase = matching(name.typed().get(name.typed().size() - 1)::equalsIgnoreCase);
        if (inAnyCase.size() == 1) {
            return inAnyCase.get(0);
        }
        String missed = String.join(".", name.typed());
        throw new InputException("There is no column " + missed + " in " + this + "."
                + NameSuggestions.hint(
                        missed,
                        available.stream()
                                .map(column -> session.names().show(column.name()))
                                .toList()));
    }

    private List<Column> matching(Predicate<String> name) {
        return available.stream().filter(column -> name.test(column.name())).toList();
    }

    private static Sql enclose(String sql, Session session) {
        return new SqlText(sql, session.dialect()).with(Sql.EMPTY).inParentheses();
    }
}
