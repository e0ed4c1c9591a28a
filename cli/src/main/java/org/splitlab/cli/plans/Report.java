package org.splitlab.cli.plans;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Paragraphs, lists and tables, written once and printed as plain text or as Markdown. */
final class Report {
    private static final int WIDTH = 100;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$]");

    private interface Part {
        void print(PrintWriter out, boolean markdown);
    }

    private final List<Part> parts = new ArrayList<>();
    private String heading = "";

    /** Heads the next part, unless that part is empty. */
    Report heading(String text) {
        heading = text;
        return this;
    }

    Report lines(List<String> lines) {
        return add(lines.isEmpty(), (out, markdown) -> lines.forEach(line -> wrap(out, "", line, markdown)));
    }

    Report bullets(List<String> items) {
        return add(items.isEmpty(), (out, markdown) -> items.forEach(item -> wrap(out, "- ", item, markdown)));
    }

    Report table(Table table) {
        return add(table.isEmpty(), table::print);
    }

    private Report add(boolean empty, Part part) {
        String title = heading;
        heading = "";
        if (!empty) {
            parts.add((out, markdown) -> {
                if (!title.isEmpty()) {
                    out.println(markdown ? "### " + title + System.lineSeparator() : title + ":");
                }
                part.print(out, markdown);
            });
        }
        return this;
    }

    void print(PrintWriter out, boolean markdown) {
        for (int i = 0; i < parts.size(); i++) {
            if (i > 0) {
                out.println();
            }
            parts.get(i).print(out, markdown);
        }
    }

    /** A file's name must not move the cursor, nor turn into a link or a tag. */
    static String asText(String text, boolean markdown) {
        String printable = CONTROL.matcher(text).replaceAll("?");
        return markdown ? MARKUP.matcher(printable).replaceAll("\\\\$0") : printable;
    }

    private static void wrap(PrintWriter out, String bullet, String text, boolean markdown) {
        String rest = bullet + asText(text, markdown);
        while (!markdown && rest.length() > WIDTH) {
            int space = rest.lastIndexOf(' ', WIDTH);
            // A -D stays beside its setting, so that the two can be pasted.
            space -= rest.startsWith(" -D", space - 3) ? 3 : 0;
            if (space <= bullet.length()) {
                break;
            }
            out.println(rest.substring(0, space));
            rest = " ".repeat(bullet.length()) + rest.substring(space + 1);
        }
        out.println(rest);
    }
}
