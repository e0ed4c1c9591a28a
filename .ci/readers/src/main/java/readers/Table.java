package readers;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What an engine reads under an import's statement.
 *
 * @param strings whether each column, the id included, is declared a string
 */
record Table(List<Boolean> strings, List<List<String>> rows) {
    /** The rows as {@link Kind#read} takes them, where a string stands for a date, a time or bytes. */
    List<List<String>> values(Case imported) {
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> i > 0 && strings.get(i) && row.get(i) != null
                                ? value(
                                        row.get(i),
                                        imported.columns().get(i - 1).kind())
                                : row.get(i))
                        .toList())
                .toList();
    }

    private static String value(String text, Kind kind) {
        return switch (kind) {
            case BYTES -> text.substring("\\x".length());
            case DATE -> Long.toString(days(text));
            case TIMESTAMP, INSTANT -> {
                LocalTime time = LocalTime.parse(text.split(" |\\+00$")[1]);
                yield Long.toString(days(text) * 86_400_000_000L + time.toNanoOfDay() / 1000);
            }
            default -> text;
        };
    }

    private static long days(String text) {
        String[] fields = text.split("[- ]");
        int year = Integer.parseInt(fields[0]);
        return LocalDate.of(
                        text.endsWith(" BC") ? 1 - year : year,
                        Integer.parseInt(fields[1]),
                        Integer.parseInt(fields[2]))
                .toEpochDay();
    }
}
