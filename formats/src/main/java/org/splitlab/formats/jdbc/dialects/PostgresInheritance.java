package org.splitlab.formats.jdbc.dialects;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.splitlab.formats.jdbc.sql.Parent;
import org.splitlab.formats.jdbc.sql.Schema;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.SqlIdentifiers;

/**
 * Divides the trees of {@code INHERITS} among a schema's tables, so that no row is read twice. A descendant that isn't one
 * of them goes with its nearest ancestor that is. Of several, an excluded one has the first claim, and then the first by
 * name.
 */
final class PostgresInheritance {
    /** A query never sees another session's temporary child. */
    private static final String PARENTS_AND_CHILDREN = """
            SELECT p.oid, pn.nspname, p.relname, c.oid, cn.nspname, c.relname
            FROM pg_inherits
              JOIN pg_class p ON p.oid = inhparent JOIN pg_namespace pn ON pn.oid = p.relnamespace
              JOIN pg_class c ON c.oid = inhrelid JOIN pg_namespace cn ON cn.oid = c.relnamespace
            WHERE p.relkind IN ('r', 'f') AND c.relpersistence <> 't'""";

    private final Schema schema;
    private final SqlIdentifiers names;
    private final Set<String> listed = new HashSet<>();
    private final Map<Table, List<Table>> children = new HashMap<>();

    private record Table(long oid, String schema, String name) {
        static Table read(ResultSet row, int first) throws SQLException {
            return new Table(row.getLong(first), row.getString(first + 1), row.getString(first + 2));
        }
    }

    PostgresInheritance(Session session, Schema schema) throws SQLException {
        this.schema = schema;
        names = session.names();
        listed.addAll(schema.tables());
        listed.addAll(schema.excluded());
        try (ResultSet row = session.query(Sql.of(PARENTS_AND_CHILDREN))) {
            while (row.next()) {
                children.computeIfAbsent(Table.read(row, 1), parent -> new ArrayList<>())
                        .add(Table.read(row, 4));
            }
        }
    }

    /** By name, the tables that can't be read with all their descendants. */
    Map<String, Parent> parents() {
        List<Table> byClaim = children.keySet().stream()
                .filter(this::isListed)
                .sorted(Comparator.comparing((Table table) -> !schema.excluded().contains(table.name()))
                        .thenComparing(Table::name))
                .toList();
        Set<Table> claimed = new HashSet<>();
        Map<String, Parent> parents = new HashMap<>();
        for (Table table : byClaim) {
            Set<Table> own = descendants(table, child -> !isListed(child));
            own.removeAll(claimed);
            claimed.addAll(own);
            if (!own.equals(descendants(table, child -> true))) {
                parents.put(table.name(), readWith(table, own));
            }
        }
        return parents;
    }

    private boolean isListed(Table table) {
        return table.schema().equals(schema.name()) && listed.contains(table.name());
    }

    private Set<Table> descendants(Table ancestor, Predicate<Table> followed) {
        Set<Table> found = new HashSet<>();
        Deque<Table> pending = new ArrayDeque<>(List.of(ancestor));
        while (!pending.isEmpty()) {
            for (Table child : children.getOrDefault(pending.remove(), List.of())) {
                if (followed.test(child) && found.add(child)) {
                    pending.add(child);
                }
            }
        }
        return found;
    }

    /** Unlike a UNION of the descendants, a filter needs no rights on them. */
    private Parent readWith(Table table, Set<Table> descendants) {
        String sql = schema.quote(table.name(), names);
        if (descendants.isEmpty()) {
            return new Parent("ONLY " + sql, List.of());
        }
        String oids = Stream.concat(Stream.of(table), descendants.stream())
                .map(each -> Long.toString(each.oid()))
                .collect(joining(","));
        return new Parent(
                "(SELECT * FROM " + sql + " WHERE tableoid = ANY ('{" + oids + "}'::oid[])) q",
                descendants.stream()
                        .map(each -> each.schema() + "." + each.name())
                        .sorted()
                        .toList());
    }
}
