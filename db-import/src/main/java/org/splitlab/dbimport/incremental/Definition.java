package org.splitlab.dbimport.incremental;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.types.Column;

/**
 * What must stay the same from run to run, for the files of a directory to be one table.
 *
 * @param settings by names for people
 * @param columns the type of each, by its name and in their order
 */
public record Definition(Map<String, String> settings, Map<String, String> columns) {
    private static final int MICROSECOND_DIGITS = 6;

    /** PostgreSQL's driver calls an integer a serial for as long as it has a sequence as its default. */
    private static final Map<String, String> SERIALS =
            Map.of("smallserial", "int2", "serial", "int4", "bigserial", "int8");

    static Definition of(IncrementSource increment, TableOutput output) throws SQLException {
        ResolvedSelection source = increment.selected();
        Map<String, String> settings = new TreeMap<>(output.description());
        settings.put("database", DatabaseLocation.name(source.session().configuration()));
        settings.put("table", qualifiedName(source));
        settings.put("query", oneLine(source.selection().query()));
        settings.put("condition", oneLine(source.selection().where()));
        settings.put("incremental mode", increment.spec().mode().name().toLowerCase(Locale.ROOT));
        settings.put("check column", describe(List.of(increment.check().column())));
        settings.put("key", describe(increment.key()) + (increment.keyIsUnique() ? ", unique" : ""));
        Map<String, String> columns = new LinkedHashMap<>();
        source.columns().forEach(column -> columns.put(column.name(), type(column)));
        return new Definition(settings, columns);
    }

    private static String qualifiedName(ResolvedSelection source) throws SQLException {
        Connection connection = source.session().connection();
        String owner = connection.getMetaData().supportsSchemasInDataManipulation()
                ? connection.getSchema()
                : connection.getCatalog();
        return (source.table().size() == 1 && owner != null ? owner + "." : "") + String.join(".", source.table());
    }

    private static String oneLine(@Nullable String sql) {
        return sql == null ? "" : StringUtils.normalizeSpace(sql);
    }

    private static String describe(List<Column> columns) {
        return columns.stream()
                .map(column -> column.name() + " " + type(column))
                .collect(joining(", "));
    }

    /** A length is left out, since the files don't change when a VARCHAR is widened. */
    private static String type(Column column) {
        if (column.type() == Types.NUMERIC || column.type() == Types.DECIMAL) {
            return column.typeName() + "(" + column.precision() + "," + column.scale() + ")";
        }
        boolean fine = column.typeName().startsWith("timestamp") && column.scale() > MICROSECOND_DIGITS;
        return SERIALS.getOrDefault(column.typeName(), column.typeName()) + (fine ? "(" + column.scale() + ")" : "");
    }

    /** One sentence for each. */
    List<String> differencesFrom(Definition earlier) {
        List<String> differences = new ArrayList<>(differences("The ", earlier.settings, settings));
        differences.addAll(differences("The column ", earlier.columns, columns));
        String order = String.join(", ", columns.keySet());
        String earlierOrder = String.join(", ", earlier.columns.keySet());
        if (differences.isEmpty() && !order.equals(earlierOrder)) {
            differences.add("The order of the columns was " + earlierOrder + ", and is now " + order + ".");
        }
        return differences;
    }

    private static List<String> differences(String subject, Map<String, String> earlier, Map<String, String> now) {
        return Stream.concat(earlier.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(earlier.get(name), now.get(name)))
                .map(name -> subject + name + " was " + show(earlier.get(name)) + ", and is now " + show(now.get(name))
                        + ".")
                .toList();
    }

    private static String show(@Nullable String value) {
        return value == null || value.isEmpty()
                ? "absent"
                : value.chars()
                        .mapToObj(c -> c < ' ' ? "\\%03o".formatted(c) : String.valueOf((char) c))
                        .collect(joining("", "'", "'"));
    }
}
