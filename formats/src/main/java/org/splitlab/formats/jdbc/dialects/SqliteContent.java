package org.splitlab.formats.jdbc.dialects;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** Finds the full-text indexes that show another table's content. SQLite records that only in their SQL. */
final class SqliteContent {
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)--[^\\n]*+|/\\*.*?\\*/|(?:'[^']*+')++|(?:\"[^\"]*+\")++|(?:`[^`]*+`)++|\\[[^]]*+]|[\\w$\\P{ASCII}]++|\\S");

    /** By a name in lower case, the views and virtual tables that read it. */
    private final Map<String, List<String>> readers = new HashMap<>();

    SqliteContent(Session session) throws SQLException {
        String definitions = "SELECT name, sql FROM sqlite_schema WHERE ";
        // Any word of a view may be a table's name. A wrong guess loses only an index.
        session.pairs(Sql.of(definitions + "type = 'view'")).forEach((view, sql) -> add(view, tokens(sql)));
        session.pairs(Sql.of(definitions + "sql LIKE 'CREATE VIRTUAL TABLE%'"))
                .forEach((table, sql) -> add(table, sources(tokens(sql))));
    }

    /** The views and virtual tables that read a table, directly or through each other. */
    Set<String> showing(String table) {
        Set<String> found = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(table));
        while (!pending.isEmpty()) {
            for (String reader : readers.getOrDefault(pending.remove().toLowerCase(Locale.ROOT), List.of())) {
                if (found.add(reader)) {
                    pending.add(reader);
                }
            }
        }
        return found;
    }

    private void add(String reader, List<String> sources) {
        for (String source : sources) {
            readers.computeIfAbsent(unquote(source), name -> new ArrayList<>()).add(reader);
        }
    }

    private static List<String> sources(List<String> tokens) {
        int open = tokens.indexOf("(");
        String module = open < 0 ? "" : unquote(tokens.get(open - 1));
        if (module.equals("fts5vocab") || module.equals("fts4aux")) {
            return List.of(tokens.get(open + 1));
        }
        List<String> sources = new ArrayList<>();
        if (module.equals("fts5") || module.equals("fts4")) {
            for (int i = open + 1; i + 2 < tokens.size(); i++) {
                // FTS5 takes any prefix of an option's name.
                if ("content".startsWith(tokens.get(i)) && tokens.get(i + 1).equals("=")) {
                    sources.add(tokens.get(i + 2));
                }
            }
        }
        return sources;
    }

    /** In lower case, and without comments. */
    private static List<String> tokens(String sql) {
        return TOKEN.matcher(sql.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("--") && !token.startsWith("/*"))
                .toList();
    }

    private static String unquote(String token) {
        String quote = token.substring(0, 1);
        if (token.length() < 2 || !"'\"`[".contains(quote)) {
            return token;
        }
        String inside = token.substring(1, token.length() - 1);
        return quote.equals("[") ? inside : inside.replace(quote + quote, quote);
    }
}
