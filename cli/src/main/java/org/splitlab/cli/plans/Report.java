package org.splitlab.cli.plans;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;
import org.splitlab.messages.Numbers;

/** Paragraphs, lists and tables, written once and printed as plain text or as Markdown. */
public final class Report {
    private static final int WIDTH = 100;
    private static final int FEW = 3;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$]");

    private interface Part {
        void print(PrintWriter out, boolean markdown);
    }

    private final List<Part> parts = new ArrayList<>();
    private String heading = "";

    /** Heads the next part, unless that part is empty. */
    public Report heading(String text) {
        heading = text;
        return this;
    }

    public Report lines(List<String> lines) {
        return add(lines.isEmpty(), (out, markdown) -> lines.forEach(line -> wrap(out, "", line, markdown)));
    }

    public Report bullets(List<String> items) {
        return add(items.isEmpty(), (out, markdown) -> items.forEach(item -> wrap(out, "- ", item, markdown)));
    }

    /** Lines to paste, which are therefore never wrapped. */
    public Report code(List<String> lines) {
        return add(
                lines.isEmpty(), (out, markdown) -> lines.forEach(line -> out.println("    " + asText(line, false))));
    }

    public Report table(Table table) {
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

    public void print(PrintWriter out, boolean markdown) {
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
        String safe = asText(text, markdown);
        String newLine = System.lineSeparator() + " ".repeat(bullet.length());
        // A -D stays beside its setting, so that the two can be pasted.
        out.println(
                bullet + (markdown ? safe : WordUtils.wrap(safe, WIDTH - bullet.length(), newLine, false, "(?<!-D) ")));
    }

    /** For a failure with a stack trace, where it is one item among others. */
    static String oneLine(String message) {
        return message.replaceAll("\n *", " ");
    }

    /** The first few items by name, and how many more there are. */
    static <T> String firstFew(List<T> items, Function<T, String> name) {
        String first = String.join(", ", items.stream().limit(FEW).map(name).toList());
        return items.size() <= FEW ? first : first + " and " + Numbers.grouped(items.size() - FEW) + " more";
    }
}
