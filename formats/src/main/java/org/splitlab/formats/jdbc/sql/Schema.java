package org.splitlab.formats.jdbc.sql;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;

/**
 * The tables of one schema, which MariaDB calls a database.
 *
 * @param name empty where the database has no schemas
 * @param tables sorted, and with no quotes
 * @param excluded the tables that the user has left out
 * @param notices which others are left out with them
 */
@InterfaceAudience.Private
public record Schema(String name, List<String> tables, Set<String> excluded, List<String> notices) {
    /** Takes a name as in SQL, or null for the connection's own schema. */
    public static Schema find(Session session, @Nullable String typed) throws SQLException, InputException {
        String name = typed == null ? own(session) : named(session, typed);
        return new Schema(
                name,
                session.dialect().schemas().tables(session, name).stream()
                        .sorted()
                        .toList(),
                Set.of(),
                List.of());
    }

    private static String own(Session session) throws SQLException, InputException {
        String name = Catalog.currentSchema(session);
        if (name.isEmpty() && !Catalog.schemas(session).isEmpty()) {
            throw new InputException("The connection has no default schema. Name one." + others(session, name));
        }
        return name;
    }

    private static String named(Session session, String typed) throws SQLException, InputException {
        List<String> schemas = Catalog.schemas(session);
        List<SqlIdentifiers.Name> names = session.names().parse(typed);
        Optional<String> found = names.get(0).spellings().stream()
                .map(parts -> String.join(".", parts))
                .filter(schema -> names.size() == 1 && schemas.contains(schema))
                .findFirst();
        return found.orElseThrow(() -> new InputException("There is no schema " + typed + "."
                + (schemas.isEmpty() ? " This database has none." : NameSuggestions.hint(typed, schemas))));
    }

    /** A sentence that begins with a space and names the other schemas, or nothing if there are none. */
    public static String others(Session session, String name) throws SQLException {
        List<String> others = new ArrayList<>(Catalog.schemas(session));
        others.remove(name);
        return NameSuggestions.hint(name, others).replaceFirst("Nearest names", "Other schemas");
    }

    /**
     * Leaves tables out. A name that means no table, or could mean two, is refused: the table that it was meant for may
     * hold secrets.
     *
     * @param typed names as in SQL, separated by commas
     */
    public Schema without(String typed, Session session) throws SQLException, InputException {
        Set<String> named = new TreeSet<>();
        for (SqlIdentifiers.Name given : session.names().parse(typed)) {
            named.add(meantBy(given, session));
        }
        Map<String, String> indexes = session.dialect().schemas().indexesShowing(session, named);
        List<String> kept = new ArrayList<>();
        List<String> leftOutToo = new ArrayList<>();
        for (String table : tables) {
            if (named.contains(table)) {
                continue;
            }
            if (indexes.containsKey(table)) {
                leftOutToo.add(table + " is left out, because it shows what the excluded table " + indexes.get(table)
                        + " holds.");
            } else {
                kept.add(table);
            }
        }
        return new Schema(name, kept, named, leftOutToo);
    }

    private String meantBy(SqlIdentifiers.Name given, Session session) throws SQLException, InputException {
        SqlIdentifiers identifiers = session.names();
        List<String> meant = given.spellings().stream()
                .flatMap(parts ->
                        Stream.of(parts, parts.size() == 2 && parts.get(0).equals(name) ? parts.subList(1, 2) : parts))
                .map(parts -> String.join(".", parts))
                .filter(tables::contains)
                .distinct()
                .toList();
        if (meant.isEmpty()) {
            throw noTableToExclude(given, session);
        }
        if (meant.size() > 1) {
            throw new InputException("The table to exclude, " + String.join(".", given.typed()) + ", could be "
                    + String.join(" or ", meant.stream().map(identifiers::quote).toList())
                    + ". Write it with those quotes.");
        }
        return meant.get(0);
    }

    private InputException noTableToExclude(SqlIdentifiers.Name given, Session session) throws SQLException {
        String shown = String.join(".", given.typed());
        Map<String, String> partitions = session.dialect().schemas().partitions(session, name);
        for (List<String> parts : given.spellings()) {
            String whole = partitions.get((parts.size() == 1 ? name + "." : "") + String.join(".", parts));
            if (whole != null) {
                return new InputException(
                        shown + " is a partition of " + session.names().show(whole)
                                + ", which is copied as one table. Exclude that, and import the rows that you want of it on their own.");
            }
        }
        return new InputException("There is no table " + shown + " to exclude."
                + NameSuggestions.hint(
                        shown, tables.stream().map(session.names()::show).toList()));
    }

    /** A table's name for SQL. It is qualified, since a system table of the same name would come first. */
    public String quote(String table, SqlIdentifiers identifiers) {
        return identifiers.quote(name.isEmpty() ? List.of(table) : List.of(name, table));
    }
}
