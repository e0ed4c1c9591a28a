package org.splitlab.formats.jdbc.sql;

import static java.util.stream.Collectors.joining;

import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.splitlab.formats.InputException;

/** Reads and writes the names of tables and columns by one database's rules of quoting and letter case. */
public final class SqlIdentifiers {
    private static final Pattern PART =
            Pattern.compile("\\G\\s*(?:\"((?:[^\"]|\"\")++)\"|`((?:[^`]|``)++)`|([^\"`.,]+?))\\s*([.,](?!\\s*$)|$)");

    private final String quote;
    private final boolean foldsUp;
    private final boolean foldsDown;

    /**
     * A name such as {@code sales."Order items"}, in its parts.
     *
     * @param folded as the database reads it, with unquoted parts in its own letter case
     * @param typed letter for letter, which is what remains of a quoted name once a shell has taken the quotes
     */
    public record Name(List<String> folded, List<String> typed) {
        /** The spellings to look for, in order. */
        public List<List<String>> spellings() {
            return Stream.of(folded, typed).distinct().toList();
        }
    }

    SqlIdentifiers(DatabaseMetaData database) throws SQLException {
        quote = database.getIdentifierQuoteString().strip();
        foldsUp = database.storesUpperCaseIdentifiers();
        foldsDown = database.storesLowerCaseIdentifiers();
    }

    /** Reads names separated by commas. */
    public List<Name> parse(String text) throws InputException {
        return parse(text, this::fold);
    }

    /** A name as it was typed, less its quotes. It needs no database. */
    public static String unquote(String text) throws InputException {
        return String.join(".", parse(text, name -> name).get(0).typed());
    }

    private static List<Name> parse(String text, UnaryOperator<String> fold) throws InputException {
        List<Name> names = new ArrayList<>();
        List<String> folded = new ArrayList<>();
        List<String> typed = new ArrayList<>();
        for (Matcher part = PART.matcher(text); part.find(); ) {
            String bare = part.group(3);
            String name = bare != null
                    ? bare
                    : part.group(1) != null
                            ? part.group(1).replace("\"\"", "\"")
                            : part.group(2).replace("``", "`");
            typed.add(name);
            folded.add(bare == null ? name : fold.apply(name));
            if (!part.group(4).equals(".")) {
                names.add(new Name(List.copyOf(folded), List.copyOf(typed)));
                folded.clear();
                typed.clear();
            }
            if (part.group(4).isEmpty()) {
                return names;
            }
        }
        throw new InputException(
                "Cannot read '" + text + "' as a name. Put a name with a comma, dot or quote in double quotes.");
    }

    public String quote(String name) {
        return quote + name.replace(quote, quote + quote) + quote;
    }

    public String quote(List<String> parts) {
        return parts.stream().map(this::quote).collect(joining("."));
    }

    /** The name as a user would type it: in quotes only if it needs them. */
    public String show(String name) {
        return name.matches("[\\p{L}_][\\p{L}\\d_]*") && fold(name).equals(name) ? name : quote(name);
    }

    private String fold(String name) {
        return foldsUp ? name.toUpperCase(Locale.ROOT) : foldsDown ? name.toLowerCase(Locale.ROOT) : name;
    }
}
