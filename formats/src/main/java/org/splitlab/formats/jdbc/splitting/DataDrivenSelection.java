package org.splitlab.formats.jdbc.splitting;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;

/**
 * Reads a job that was set up as for {@link DataDrivenDBInputFormat}, whose fields and split key may be any SQL, and
 * whose query need not select its key. Where they aren't plain columns, a query for the keys alone is planned, and the
 * maps run the job's own SQL with their range in the place of {@code $CONDITIONS}.
 */
final class DataDrivenSelection {
    private static final Pattern BOUNDING_QUERY = Pattern.compile(
            "(?is)\\s*SELECT\\s+MIN\\s*\\(\\s*(?<key>.+?)\\s*\\)[^,]*,\\s*MAX\\s*\\(\\s*\\k<key>\\s*\\).*?\\bFROM\\b(?<from>.*)");

    private DataDrivenSelection() {}

    static ResolvedSelection find(Session session, Selection given) throws SQLException, InputException {
        Matcher bounding = BOUNDING_QUERY.matcher(
                Objects.toString(session.configuration().getRaw(DBConfiguration.INPUT_BOUNDING_QUERY), ""));
        String query = given.query();
        boolean bounded = query != null && bounding.matches();
        String splitBy = given.splitBy() == null && bounded ? bounding.group("key") : given.splitBy();
        try {
            ResolvedSelection plain = SelectionLookup.find(session, given.withSplitBy(splitBy));
            if (splitBy != null) {
                plain.named(splitBy);
            }
            return plain;
        } catch (InputException | SQLException notPlainColumns) {
            session.restart();
        }
        if (query == null) {
            return ofTable(session, given);
        }
        if (splitBy != null && bounded && new SqlText(query, session.dialect()).hasPlaceholder()) {
            return ofKeys(
                    session,
                    "SELECT " + bounding.group("key") + " AS k0 FROM" + bounding.group("from"),
                    query,
                    List.of(splitBy));
        }
        return SelectionLookup.find(session, Selection.ofQuery(query));
    }

    /**
     * Hadoop's format reads only the keys between the bounding query's two values, and jobs use that to read a part of a
     * table. So the source is limited to them too, unless the bounds might not reach the database exactly.
     */
    static ResolvedSelection withinBounds(ResolvedSelection source, ResolvedSelection.Keys keys)
            throws SQLException, InputException {
        Session session = source.session();
        Configuration conf = session.configuration();
        String bounding = conf.getRaw(DBConfiguration.INPUT_BOUNDING_QUERY);
        if (bounding == null || conf.getBoolean(ResolvedSelection.NAMES_ONLY, false)) {
            return source;
        }
        Optional<SplitKey> key = SplitKey.of(source, keys, keys.split()).filter(SplitKey::isOneExactColumn);
        if (key.isEmpty()) {
            return source;
        }
        List<List<Bound>> ends = new ArrayList<>();
        try (ResultSet row = session.query(new SqlText(bounding, session.dialect()).with(Sql.EMPTY))) {
            if (row.getMetaData().getColumnCount() != 2 || !row.next()) {
                return source;
            }
            ends.add(key.get().read(row, 1));
            ends.add(key.get().read(row, 2));
        }
        return source.limitedTo(
                key.get().between(ends.get(0), ends.get(1)),
                key.get().asRead(source).between(ends.get(0), ends.get(1)));
    }

    private static ResolvedSelection ofTable(Session session, Selection given) throws SQLException, InputException {
        ResolvedSelection table =
                SelectionLookup.find(session, new Selection(given.table(), null, null, given.where(), null));
        List<String> key =
                given.splitBy() == null ? table.key().stream().map(Column::sql).toList() : List.of(given.splitBy());
        String list = IntStream.range(0, key.size())
                .mapToObj(i -> key.get(i) + " AS k" + i)
                .collect(joining(", "));
        return ofKeys(
                session,
                table.select(key.isEmpty() ? "1 AS one" : list, Sql.EMPTY).toString(),
                table.select(Objects.toString(given.columns(), "*"), Sql.of(DataDrivenDBInputFormat.SUBSTITUTE_TOKEN))
                        .toString(),
                key);
    }

    private static ResolvedSelection ofKeys(Session session, String keyQuery, String query, List<String> key)
            throws SQLException, InputException {
        String aliases = IntStream.range(0, key.size()).mapToObj(i -> "k" + i).collect(joining(","));
        return SelectionLookup.find(session, Selection.ofQuery(keyQuery).withSplitBy(key.isEmpty() ? null : aliases))
                .withMapQuery(new ResolvedSelection.MapQuery(new SqlText(query, session.dialect()), key));
    }
}
