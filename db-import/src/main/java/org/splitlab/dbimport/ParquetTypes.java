package org.splitlab.dbimport;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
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
    private static final String SURVEYED = "splitlab.import.parquet.column.";

    record Stored(ValueType type, int precision, int scale) {
        Stored(ValueType type) {
            this(type, 0, 0);
        }
    }

    private ParquetTypes() {}

    static List<Stored> of(List<ColumnMapping> columns, Configuration conf) {
        List<Stored> types = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i).column();
            String[] surveyed = conf.getStrings(SURVEYED + i);
            types.add(
                    surveyed == null
                            ? new Stored(columns.get(i).type(), column.precision(), column.scale())
                            : new Stored(
                                    ValueType.valueOf(surveyed[0]),
                                    Integer.parseInt(surveyed[1]),
                                    Integer.parseInt(surveyed[2])));
        }
        return types;
    }

    /** Settles the types for all maps, and returns a notice for each column that has to be a string. */
    static List<String> survey(Configuration conf, List<ColumnMapping> columns) throws IOException {
        List<ValueSurvey> surveys = columns.stream()
                .filter(ParquetTypes::needsSurvey)
                .map(ValueSurvey::new)
                .toList();
        if (surveys.isEmpty()) {
            return List.of();
        }
        try (Session session = Database.connect(conf);
                ResultSet row = session.query(query(session, surveys))) {
            while (row.next()) {
                for (int i = 0; i < surveys.size(); i++) {
                    surveys.get(i).mapping().reader().read(row, i + 1, surveys.get(i));
                }
            }
        } catch (SQLException e) {
            throw SqlFailures.onRead(e);
        }
        List<String> notices = new ArrayList<>();
        for (ValueSurvey survey : surveys) {
            Stored stored = survey.narrowestType();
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
    private static Sql query(Session session, List<ValueSurvey> surveys) throws SQLException, InputException {
        List<ColumnMapping> columns = surveys.stream().map(ValueSurvey::mapping).toList();
        List<String> widest = columns.stream()
                .flatMap(mapping -> session.dialect().widestDecimal(mapping.column()).stream())
                .toList();
        return ResolvedSelection.of(session)
                .select(
                        new RangeSplit(),
                        widest.size() == columns.size()
                                ? widest
                                : columns.stream()
                                        .map(ColumnMapping::expression)
                                        .toList());
    }
}
