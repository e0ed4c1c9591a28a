package org.splitlab.formats.jdbc.splitting;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.sql.NameSuggestions;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.SqlIdentifiers;
import org.splitlab.formats.jdbc.sql.TableTraits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/**
 * A {@link Selection} as the database has it: real names, in its quotes, with their types.
 *
 * @param table the parts of the table's name, with no quotes; empty for a query
 * @param from what stands after FROM: a quoted name, or the query in parentheses with an alias
 * @param allColumns those of the table or query, selected or not, and visible or not
 * @param splitLimit a condition that each split carries, since a map looks the selection up anew without it
 */
public record ResolvedSelection(
        Session session,
        Selection selection,
        List<String> table,
        String from,
        List<Column> allColumns,
        List<Column> columns,
        Sql where,
        Sql splitLimit,
        @Nullable MapQuery mapQuery) {
    /** Set for a {@link Selection}, whose columns are names. Hadoop's own {@code setInput} takes any SQL for them. */
    public static final String NAMES_ONLY = "splitlab.jdbc.names.only";

    /** SQL to read in the place of the selected table, such as one that leaves out the tables that inherit from it. */
    public static final String FROM = "splitlab.jdbc.from";

    /**
     * What the maps run where planning reads only the keys.
     *
     * @param key the expressions that stand in that query for the columns of the planned key
     */
    record MapQuery(SqlText query, List<String> key) {}

    /**
     * The keys of a selection.
     *
     * @param split the columns to split by: those asked for, or else the primary key, or else none
     * @param primary empty if there is no primary key
     */
    record Keys(List<Column> split, List<Column> primary, TableTraits traits) {}

    /** The source that the session's job reads. */
    public static ResolvedSelection of(Session session) throws SQLException, InputException {
        Selection selection = Selection.from(session.configuration());
        return session.configuration().getBoolean(NAMES_ONLY, false)
                ? SelectionLookup.find(session, selection)
                : DataDrivenSelection.find(session, selection);
    }

    /** The job's source, for a map. With no snapshot to lock it, it may have been altered since the split was planned. */
    public static ResolvedSelection of(Session session, RangeSplit split) throws SQLException, InputException {
        ResolvedSelection source = of(session);
        if (!split.wasPlannedFor(source)) {
            throw source.altered();
        }
        return source;
    }

    /** For a map that finds another {@link #columnsHash} than planning did. */
    public InputException altered() {
        return new InputException("The columns of " + this + " were altered while the job ran. Run it again.");
    }

    boolean namesColumns() {
        return selection.columns() != null && !selection.columns().strip().equals("*");
    }

    /** The columns to split by: those asked for, or else the primary key, or else none. */
    public List<Column> key() throws SQLException, InputException {
        return selection.splitBy() == null ? lookUpKeys().primary() : named(selection.splitBy());
    }

    Keys lookUpKeys() throws SQLException, InputException {
        TableTraits traits = table.isEmpty()
                ? new TableTraits(List.of(), false, false)
                : session.dialect().describeTable(session, table);
        List<Column> found = traits.primaryKey().stream()
                .flatMap(name -> matching(name::equals).stream())
                .toList();
        // A database may add a hidden column of its own to a key, and part of a key is no key.
        List<Column> primary = found.size() == traits.primaryKey().size() ? found : List.of();
        return new Keys(selection.splitBy() == null ? primary : named(selection.splitBy()), primary, traits);
    }

    /** Whether reading it costs no more than its rows do. */
    public boolean isWholeStoredTable() throws SQLException, InputException {
        return where.isEmpty() && isWholeStoredTable(lookUpKeys());
    }

    boolean isWholeStoredTable(Keys keys) {
        return where.isEmpty() && keys.traits().stored();
    }

    /** How each selected column is read. */
    public List<ColumnMapping> mappings() {
        return columns.stream()
                .map(column -> session.dialect().toColumnMapping(session, column))
                .toList();
    }

    /** The query for one split's rows. */
    public Sql select(RangeSplit split) {
        return mapQuery == null
                ? selectAs(split, columns.stream().map(Column::sql).toList())
                : mapQuery.query().with(split.condition());
    }

    /** The query for one split's rows, with the expressions of these mappings. */
    public Sql select(RangeSplit split, List<ColumnMapping> mappings) {
        return selectAs(split, mappings.stream().map(ColumnMapping::expression).toList());
    }

    private Sql selectAs(RangeSplit split, List<String> expressions) {
        return select(String.join(", ", expressions), split.condition()).plus(split.orderBy());
    }

    /** The query for any select list over the rows that meet a condition, which may be empty. */
    public Sql select(String list, Sql condition) {
        return Sql.join(
                " WHERE ",
                List.of(Sql.of("SELECT " + list + " FROM " + from), Sql.join(" AND ", List.of(where, condition))));
    }

    ResolvedSelection withMapQuery(MapQuery query) {
        return new ResolvedSelection(session, selection, table, from, allColumns, columns, where, splitLimit, query);
    }

    /** With a further condition, given once in the terms of planning and once in those of the maps' query. */
    ResolvedSelection limitedTo(Sql planned, Sql asRead) {
        Sql narrower = Sql.join(" AND ", List.of(where, planned));
        return new ResolvedSelection(session, selection, table, from, allColumns, columns, narrower, asRead, mapQuery);
    }

    public long count() throws SQLException {
        return Long.parseLong(session.value(select("COUNT(*)", Sql.EMPTY)));
    }

    /** The split that has all rows. */
    public RangeSplit unsplit(long rows) {
        return split(0, rows, Sql.EMPTY, "");
    }

    /** The split for a range, which may be empty. */
    RangeSplit split(long start, long end, Sql range, String orderBy) {
        return new RangeSplit(start, end, Sql.join(" AND ", List.of(splitLimit, range)), orderBy, columnsHash());
    }

    /** The columns of a key as the maps' query knows them. */
    List<Column> asRead(List<Column> key) {
        MapQuery query = mapQuery;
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
        return (mapQuery != null && mapQuery.query().readsClock())
                || Stream.of(selection.query(), selection.where())
                        .anyMatch(sql -> sql != null && new SqlText(sql, session.dialect()).readsClock());
    }

    /** Whether the condition, if there is one, depends on nothing but the row that it tests. */
    boolean hasPlainCondition() {
        return selection.where() == null
                || new SqlText(selection.where(), session.dialect())
                        .dependsOnlyOn(Stream.concat(
                                        table.stream(), allColumns.stream().map(Column::name))
                                .map(name -> name.toLowerCase(Locale.ROOT))
                                .collect(toSet()));
    }

    @Override
    public String toString() {
        return table.isEmpty()
                ? "the query"
                : table.stream().map(session.names()::show).collect(joining("."));
    }

    /** The columns of these names, which are separated by commas. */
    public List<Column> named(String names) throws InputException {
        List<Column> found = new ArrayList<>();
        for (SqlIdentifiers.Name name : session.names().parse(names)) {
            found.add(named(name));
        }
        return found;
    }

    /** A qualifier, as in Sqoop's {@code --split-by o.id}, means nothing outside the query and is dropped. */
    private Column named(SqlIdentifiers.Name name) throws InputException {
        for (List<String> spelling : name.spellings()) {
            List<Column> found = matching(spelling.get(spelling.size() - 1)::equals);
            if (!found.isEmpty()) {
                return found.get(0);
            }
        }
        List<Column> inAnyCase = matching(name.typed().get(name.typed().size() - 1)::equalsIgnoreCase);
        if (inAnyCase.size() == 1) {
            return inAnyCase.get(0);
        }
        String missing = String.join(".", name.typed());
        throw new InputException("There is no column " + missing + " in " + this + "."
                + NameSuggestions.hint(
                        missing,
                        allColumns.stream()
                                .map(column -> session.names().show(column.name()))
                                .toList()));
    }

    private List<Column> matching(Predicate<String> name) {
        return allColumns.stream().filter(column -> name.test(column.name())).toList();
    }
}
