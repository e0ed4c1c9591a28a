package org.splitlab.formats.jdbc.splitting;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.sql.Sql;

/** SQL that a user wrote, as tokens. That tells its code from its strings and comments, and parses no further. */
public final class SqlText {
    /** What gives another value a moment later, as {@code now()} does. */
    private static final Pattern CLOCK = Pattern.compile("(?i)current_time(stamp)?|localtime(stamp)?|curtime"
            + "|sysdate|systimestamp|getdate|timeofday|utc_time(stamp)?|(clock|statement|transaction)_timestamp");

    /** Words that a database reads as a function even where a column has that name. */
    private static final Pattern BARE_FUNCTION =
            Pattern.compile("rownum|level|today|current_.*|local(time|timestamp)|sys(date|timestamp)|utc_.*");

    /** PostgreSQL reads these strings as a time. */
    private static final Pattern RELATIVE_TIME = Pattern.compile("(?i)\\b(now|today|tomorrow|yesterday)\\b");

    /** Operators, types and functions whose result depends on their arguments alone. */
    private static final Set<String> DETERMINISTIC = Set.of(
            ("and or not in between like ilike escape is null true false distinct from as cast case when then else end"
                            + " date time timestamp int integer bigint text lower upper trim length substring"
                            + " abs mod round floor coalesce nullif extract year month day")
                    .split(" "));

    private enum Kind {
        COMMENT,
        STRING,
        PLACEHOLDER,
        NAME,
        WORD,
        SYMBOL
    }

    private record Token(Kind kind, String text, int start) {
        int end() {
            return start + text.length();
        }
    }

    private final String sql;

    /** Without comments, and without the semicolons that end a statement. */
    private final List<Token> code = new ArrayList<>();

    public SqlText(String sql, Dialect dialect) {
        this.sql = sql;
        Matcher token = Pattern.compile(
                        "(?<COMMENT>" + dialect.commentSyntax() + ")|(?<STRING>" + dialect.stringSyntax() + ")"
                                + "|(?<PLACEHOLDER>\\\\?\\$CONDITIONS\\b)|(?<NAME>\"[^\"]*+\"|`[^`]*+`)"
                                + "|(?<WORD>[\\p{L}_][\\p{L}\\d_]*+)|(?<SYMBOL>\\S)",
                        Pattern.DOTALL)
                .matcher(sql);
        while (token.find()) {
            for (Kind kind : Kind.values()) {
                if (kind != Kind.COMMENT && token.start(kind.name()) >= 0) {
                    code.add(new Token(kind, token.group(), token.start()));
                }
            }
        }
        while (!code.isEmpty() && code.get(code.size() - 1).text().equals(";")) {
            code.remove(code.size() - 1);
        }
    }

    boolean hasPlaceholder() {
        return code.stream().anyMatch(token -> token.kind() == Kind.PLACEHOLDER);
    }

    /** The text up to its last token, with the condition for each {@code $CONDITIONS}. An empty one is always true. */
    Sql with(Sql condition) {
        Sql text = Sql.EMPTY;
        int copied = code.isEmpty() ? 0 : sql.length() - sql.stripLeading().length();
        for (Token token : code) {
            if (token.kind() == Kind.PLACEHOLDER) {
                text = text.plus(sql.substring(copied, token.start()))
                        .plus((condition.isEmpty() ? Sql.of("1 = 1") : condition).inParentheses());
                copied = token.end();
            }
        }
        return text.plus(sql.substring(
                copied, code.isEmpty() ? 0 : code.get(code.size() - 1).end()));
    }

    public boolean readsClock() {
        return IntStream.range(0, code.size())
                .anyMatch(i -> CLOCK.matcher(code.get(i).text()).matches()
                        || (isCalled(i) && code.get(i).text().equalsIgnoreCase("now")));
    }

    private boolean isCalled(int index) {
        return index + 1 < code.size() && code.get(index + 1).text().equals("(");
    }

    /**
     * Whether this condition is known to depend on nothing but the row that it tests. That is so if it holds only
     * literals, operators, a few well-known functions and these names, which are in lower case.
     */
    boolean dependsOnlyOn(Set<String> names) {
        for (int i = 0; i < code.size(); i++) {
            String text = code.get(i).text().toLowerCase(Locale.ROOT);
            boolean called = isCalled(i);
            boolean known =
                    switch (code.get(i).kind()) {
                        case STRING -> !RELATIVE_TIME.matcher(text).find();
                        case NAME -> !called && names.contains(text.substring(1, text.length() - 1));
                        case WORD ->
                            DETERMINISTIC.contains(text)
                                    || (!called
                                            && names.contains(text)
                                            && !BARE_FUNCTION.matcher(text).matches());
                        default -> text.matches("[\\d()<>=!+*/%|,.:-]");
                    };
            if (!known) {
                return false;
            }
        }
        return true;
    }
}
