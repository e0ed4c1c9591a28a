package org.splitlab.dbimport.parquet;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/**
 * The type under which each column is stored in Parquet. Usually that is its declared one. A decimal or timestamp that may
 * have too many digits for readers, and a column whose values have types of their own, get theirs from a survey of the values.
 */
final class ParquetTypes {
    /** The widest decimal that Spark and DuckDB read. */
    static final int MAX_PRECISION = 38;

    private static final int MICROSECOND_DIGITS = 6;
    private static final String SURVEYED = TableOutput.CHOSEN_TYPES;

    record StoredType(ValueType type, int precision, int scale) {
        StoredType(ValueType type) {
            this(type, 0, 0);
        }
    }

    private ParquetTypes() {}

    static List<StoredType> of(List<ColumnMapping> columns, Configuration conf) {
        List<StoredType> types = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i).column();
            String[] surveyed = conf.getStrings(SURVEYED + i);
            types.add(
                    surveyed == null
                            ? new StoredType(columns.get(i).type(), column.precision(), column.scale())
                            : new StoredType(
                                    ValueType.valueOf(surveyed[0]),
                                    Integer.parseInt(surveyed[1]),
                                    Integer.parseInt(surveyed[2])));
        }
        return types;
    }

    /** Chooses the types for all maps, and returns a notice for each column that has to be a string. */
    static List<String> survey(ResolvedSelection source, Configuration conf) throws SQLException {
        List<ColumnMapping> columns = source.mappings();
        List<ValueSurvey> surveys = columns.stream()
                .filter(ParquetTypes::needsSurvey)
                .map(ValueSurvey::new)
                .toList();
        if (surveys.isEmpty()) {
            return List.of();
        }
        try (ResultSet row = source.session().query(query(source, surveys))) {
            while (row.next()) {
                for (int i = 0; i < surveys.size(); i++) {
                    surveys.get(i).add(surveys.get(i).mapping().reader().read(row, i + 1));
                }
            }
        }
        List<String> notices = new ArrayList<>();
        for (ValueSurvey survey : surveys) {
            StoredType stored = conf.getBoolean(TableOutput.MORE_ROWS_FOLLOW, false)
                    ? survey.lastingType()
                    : survey.narrowestType();
            conf.set(
                    SURVEYED + columns.indexOf(survey.mapping()),
                    stored.type() + "," + stored.precision() + "," + stored.scale());
            if (stored.type() == ValueType.ANY) {
                notices.add("The column " + survey.mapping().column().name() + " is written as STRING, because no other"
                        + " Parquet type that Spark and DuckDB read holds all of its values.");
            }
        }
        return notices;
    }

    static boolean hasDeclaredDigits(Column column) {
        return column.precision() > 0 && column.scale() >= 0 && column.scale() <= column.precision();
    }

    private static boolean needsSurvey(ColumnMapping mapping) {
        Column column = mapping.column();
        return switch (mapping.type()) {
            case ANY -> true;
            case DECIMAL -> !hasDeclaredDigits(column) || column.precision() > MAX_PRECISION;
            case TIMESTAMP, INSTANT -> column.scale() > MICROSECOND_DIGITS;
            default -> false;
        };
    }

    /** One row, where the database can find the widest values itself, and otherwise all rows. */
    private static Sql query(ResolvedSelection source, List<ValueSurvey> surveys) {
        List<ColumnMapping> columns = surveys.stream().map(ValueSurvey::mapping).toList();
        List<String> widest = columns.stream()
                .flatMap(mapping -> source.session().dialect().widestDecimal(mapping.column()).stream())
                .toList();
        return widest.size() == columns.size()
                ? source.select(String.join(", ", widest), Sql.EMPTY)
                : source.select(new RangeSplit(), columns);
    }
}
