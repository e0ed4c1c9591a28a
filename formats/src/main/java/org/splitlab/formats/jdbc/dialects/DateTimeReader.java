package org.splitlab.formats.jdbc.dialects;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueReader;

/** Reads a date or time as JDBC 4.2 does, or through a calendar in UTC from a driver that predates {@code java.time}. */
final class DateTimeReader implements ValueReader {
    private final ColumnMapping standard;
    private @Nullable Calendar utc;

    DateTimeReader(ColumnMapping standard) {
        this.standard = standard;
    }

    static Calendar utcCalendar() {
        return new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
    }

    @Override
    public @Nullable Object read(ResultSet row, int index) throws SQLException {
        if (utc == null) {
            try {
                return standard.reader().read(row, index);
            } catch (SQLException | AbstractMethodError withoutJavaTime) {
                utc = utcCalendar();
            }
        }
        Timestamp value = row.getTimestamp(index, utc);
        if (value == null) {
            return null;
        }
        // The calendar that made the instant takes it apart again, so a date before 1582 keeps its day.
        utc.setTime(value);
        int year = utc.get(Calendar.ERA) == GregorianCalendar.AD ? utc.get(Calendar.YEAR) : 1 - utc.get(Calendar.YEAR);
        LocalDate date = LocalDate.of(year, utc.get(Calendar.MONTH) + 1, utc.get(Calendar.DAY_OF_MONTH));
        LocalTime time = LocalTime.ofInstant(value.toInstant(), ZoneOffset.UTC);
        return switch (standard.type()) {
            case DATE -> date;
            case TIME -> time;
            default -> date.atTime(time);
        };
    }
}
