package org.splitlab.cli.plans;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Rows under headings. A column that is blank in every row is left out. */
public final class Table {
    public record Column(String heading, boolean numeric) {}

    private final List<Column> columns;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(Column... columns) {
        this.columns = List.of(columns);
    }

    public static Column text(String heading) {
        return new Column(heading, false);
    }

    public static Column number(String heading) {
        return new Column(heading, true);
    }

    /** Cells that are missing at the end are blank. */
    public void add(List<String> cells) {
        rows.add(cells);
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    public record Cell(String text, boolean numeric) {}

    /** The headings, and then each row. */
    public List<List<Cell>> cells() {
        List<List<Cell>> lines = new ArrayList<>();
        for (int line = 0; line <= rows.size(); line++) {
            lines.add(new ArrayList<>());
        }
        for (int i = 0; i < columns.size(); i++) {
            int index = i;
            if (rows.stream().anyMatch(row -> !cell(row, index).isEmpty())) {
                Column column = columns.get(i);
                for (int line = 0; line <= rows.size(); line++) {
                    String text = line == 0 ? column.heading : cell(rows.get(line - 1), i);
                    lines.get(line).add(new Cell(text, column.numeric));
                }
            }
        }
        return lines;
    }

    void print(PrintWriter out, boolean markdown) {
        List<List<Cell>> lines = cells();
        List<Cell> headings = lines.get(0);
        int[] widths = new int[headings.size()];
        for (List<Cell> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(
                        widths[i], Report.asText(line.get(i).text, markdown).length());
            }
        }
        out.println(line(headings, widths, markdown));
        if (markdown) {
            StringJoiner rule = new StringJoiner("|", "|", "|");
            for (int i = 0; i < widths.length; i++) {
                rule.add("-".repeat(widths[i] + 1) + (headings.get(i).numeric ? ":" : "-"));
            }
            out.println(rule);
        }
        lines.stream().skip(1).forEach(line -> out.println(line(line, widths, markdown)));
    }

    private static String line(List<Cell> cells, int[] widths, boolean markdown) {
        StringJoiner line = markdown ? new StringJoiner(" | ", "| ", " |") : new StringJoiner("  ");
        for (int i = 0; i < widths.length; i++) {
            String text = Report.asText(cells.get(i).text, markdown);
            String padding = " ".repeat(widths[i] - text.length());
            line.add(cells.get(i).numeric ? padding + text : text + padding);
        }
        return line.toString().stripTrailing();
    }

    private static String cell(List<String> row, int index) {
        return index < row.size() ? row.get(index) : "";
    }
}
