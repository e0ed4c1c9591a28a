package org.splitlab.dbimport.ddl;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Names, literals and comments that stay text in Hive and in Spark SQL. Before either parses a statement, it expands
 * <code>${name}</code> anywhere, and its shell may cut at a semicolon.
 */
final class HiveSql {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cntrl};]|\\$(?=\\{)");
    private static final Pattern UNSAFE_IN_LITERAL = Pattern.compile(UNSAFE + "|'");
    private static final Pattern UNSAFE_IN_HIVE_COLUMN = Pattern.compile(UNSAFE + "|[,.:]");
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

    private HiveSql() {}

    static String name(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    static String literal(Object text) {
        String octal = UNSAFE_IN_LITERAL
                .matcher(text.toString().replace("\\", "\\\\"))
                .replaceAll(unsafe -> Matcher.quoteReplacement("\\"
                        + StringUtils.leftPad(
                                Integer.toOctalString(unsafe.group().charAt(0)), 3, '0')));
        return "'" + octal + "'";
    }

    static String comment(String text) {
        return "-- " + UNSAFE.matcher(text).replaceAll("?") + "\n";
    }

    /** Even in quotes, a table's name has only ASCII letters, digits and underscores. */
    static List<String> tableNames(List<String> names) {
        return distinct(names, name -> NOT_ASCII
                .matcher(StringUtils.stripAccents(name))
                .replaceAll(other -> "u" + Integer.toHexString(other.group().codePointAt(0)))
                .replaceAll("\\W", "_"));
    }

    static List<String> columnNames(List<String> names, Engine engine) {
        Pattern unsafe = engine == Engine.HIVE ? UNSAFE_IN_HIVE_COLUMN : UNSAFE;
        return distinct(names, name -> unsafe.matcher(name).replaceAll("_"));
    }

    static boolean allows(List<String> columnNames, Engine engine) {
        return columnNames(columnNames, engine).equals(columnNames);
    }

    /** Those of the names that neither engine can tell from another. */
    static List<String> sameButForCase(List<String> names) {
        Map<String, Long> uses = names.stream().collect(groupingBy(name -> name.toLowerCase(Locale.ROOT), counting()));
        return names.stream()
                .filter(name -> uses.getOrDefault(name.toLowerCase(Locale.ROOT), 0L) > 1)
                .toList();
    }

    /** Letter case tells no names apart. A name that is allowed as it is has the first claim, and a numbered one the last. */
    private static List<String> distinct(List<String> names, UnaryOperator<String> allowed) {
        Set<String> taken = new HashSet<>();
        List<String> chosen = new ArrayList<>();
        for (String name : names) {
            chosen.add(allowed.apply(name).equals(name) && taken.add(name.toLowerCase(Locale.ROOT)) ? name : "");
        }
        for (int i = 0; i < names.size(); i++) {
            String name = allowed.apply(names.get(i));
            if (chosen.get(i).isEmpty() && taken.add(name.toLowerCase(Locale.ROOT))) {
                chosen.set(i, name);
            }
        }
        for (int i = 0; i < names.size(); i++) {
            for (int number = 2; chosen.get(i).isEmpty(); number++) {
                String name = allowed.apply(names.get(i)) + "_" + number;
                chosen.set(i, taken.add(name.toLowerCase(Locale.ROOT)) ? name : "");
            }
        }
        return chosen;
    }
}
