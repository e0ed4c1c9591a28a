package readers;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Compares what was read with a case, and prints each difference. */
final class Faults {
    private static final int LONGEST_MESSAGE = 400;

    private int values;
    private int faults;

    void compareValues(String where, Case expected, Callable<List<List<String>>> reading) {
        try {
            List<List<String>> rows = reading.call().stream()
                    .sorted(Comparator.comparing(row -> Integer.valueOf(row.get(0))))
                    .toList();
            List<String> ids = rows.stream().map(row -> row.get(0)).toList();
            if (!ids.equals(IntStream.range(0, expected.rows())
                    .mapToObj(Integer::toString)
                    .toList())) {
                add(where, "expected " + expected.rows() + " rows, and read the ids " + ids);
                return;
            }
            for (int row = 0; row < rows.size(); row++) {
                for (int i = 0; i < expected.columns().size(); i++) {
                    compare(where, expected.columns().get(i), row, rows.get(row).get(i + 1));
                }
            }
        } catch (Exception e) {
            add(where, e);
        }
    }

    private void compare(String where, Column column, int row, String text) {
        values++;
        String expected = column.expected(row);
        Kind kind = column.kind();
        if (!Objects.equals(expected == null ? null : kind.expected(expected), text == null ? null : kind.read(text))) {
            add(
                    where,
                    "%s %s: expected %s, and read %s".formatted(column.sqlType(), column.literal(row), expected, text));
        }
    }

    void compareLists(String where, List<String> expected, List<String> read) {
        values += expected.size();
        if (!read.equals(expected)) {
            add(where, "expected " + expected + ", and read " + read);
        }
    }

    /** A number or a date that came as a string would pass for the right value. */
    void compareTypes(String where, Case expected, Predicate<Column> isString, Callable<List<Boolean>> reading) {
        try {
            List<Boolean> strings = reading.call();
            for (int i = 0; i < expected.columns().size(); i++) {
                Column column = expected.columns().get(i);
                if (strings.get(i + 1) != isString.test(column)) {
                    add(where, column.sqlType() + (strings.get(i + 1) ? " is a string" : " is not a string"));
                }
            }
        } catch (Exception e) {
            add(where, e);
        }
    }

    void add(String where, Object fault) {
        faults++;
        System.out.println("FAULT " + where + ": " + StringUtils.abbreviate(fault.toString(), LONGEST_MESSAGE));
    }

    /** Prints the totals, and returns the exit code. */
    int finish() {
        System.out.println(values + " values compared, " + faults + " faults");
        return faults == 0 && values > 0 ? 0 : 1;
    }
}
