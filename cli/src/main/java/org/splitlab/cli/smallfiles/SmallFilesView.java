package org.splitlab.cli.smallfiles;

import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.splitlab.cli.plans.Page;
import org.splitlab.cli.plans.Report;
import org.splitlab.cli.plans.Table;
import org.splitlab.mapcounts.smallfiles.SmallFiles;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Directory;
import org.splitlab.mapcounts.smallfiles.SmallFiles.Figures;
import org.splitlab.messages.ByteSize;

/** The result of {@code small-files} as text, JSON or a page. */
final class SmallFilesView {
    private final SmallFiles found;
    private final List<Directory> shown;
    private final NextStep next;

    /** @param files and {@code targetFiles} are the bar's two widths, as CSS percentages */
    record Bar(String path, String files, String targetFiles, List<Table.Cell> cells) {}

    record DirectoryJson(
            String path, @JsonUnwrapped Figures figures, long medianBytes, long partitions, boolean overPartitioned) {}

    SmallFilesView(SmallFiles found, int top) {
        this.found = found;
        this.shown = found.directories().stream().limit(top).toList();
        this.next = NextStep.of(found);
    }

    Report report() {
        return new Report()
                .lines(List.of(source() + "."))
                .table(table())
                .lines(summary())
                .heading("Next")
                .bullets(next.sentences())
                .code(next.commands());
    }

    Map<String, Object> json(int top) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("targetSize", found.targetSize().bytes());
        json.put("total", found.total());
        json.put("directoryCount", found.directories().size());
        json.put(
                "directories",
                found.directories().stream()
                        .limit(top)
                        .map(each -> new DirectoryJson(
                                each.path(),
                                each.figures(),
                                each.medianBytes(),
                                each.partitions(),
                                each.overPartitioned()))
                        .toList());
        json.put("notices", found.notices());
        json.put("next", next);
        return json;
    }

    String page() {
        List<List<Table.Cell>> cells = table().cells().stream()
                .map(line -> line.isEmpty() ? line : line.subList(0, line.size() - 1))
                .toList();
        long most =
                shown.stream().mapToLong(each -> each.figures().files()).max().orElse(1);
        List<Bar> bars = new ArrayList<>();
        for (Directory directory : shown) {
            Figures figures = directory.figures();
            bars.add(new Bar(
                    directory.path(),
                    percent(figures.files(), most),
                    percent(figures.targetFiles(), figures.files()),
                    cells.get(bars.size() + 1)));
        }
        return Page.fill(
                "/org/splitlab/cli/smallfiles/page.html",
                Map.of(
                        "source", source(),
                        "summary", summary(),
                        "notices", found.notices(),
                        "any", !bars.isEmpty(),
                        "headings", cells.get(0),
                        "bars", bars,
                        "next", next));
    }

    private static String percent(long part, long whole) {
        return String.format(Locale.ROOT, "%.3f%%", 100.0 * part / whole);
    }

    private String source() {
        Figures total = found.total();
        return count(total.files(), "file") + ", " + ByteSize.format(total.bytes()) + ", " + count(total.maps(), "map")
                + " under TextInputFormat";
    }

    /** The path comes last, so that a long one moves no number off the screen. */
    private Table table() {
        Table table = new Table(
                Table.number("Files"),
                Table.number("Bytes"),
                Table.number("Median"),
                Table.number("Partitions"),
                Table.number("Maps"),
                Table.number("Should be"),
                Table.number("Objects saved"),
                Table.text("Directory"));
        for (Directory directory : shown) {
            Figures figures = directory.figures();
            table.add(List.of(
                    grouped(figures.files()),
                    ByteSize.format(figures.bytes()),
                    ByteSize.format(directory.medianBytes()),
                    directory.partitions() == 0 ? "" : grouped(directory.partitions()),
                    grouped(figures.maps()),
                    grouped(figures.targetFiles()),
                    grouped(figures.objectsSaved()),
                    directory.path()));
        }
        return table;
    }

    private List<String> summary() {
        int all = found.directories().size();
        Figures total = found.total();
        String small =
                "Small files, those under " + ByteSize.format(found.targetSize().smallUnder()) + ": "
                        + grouped(total.smallFiles()) + " of " + grouped(total.files()) + ".";
        if (all == 0) {
            return List.of("No directory has a small-files problem. " + small);
        }
        List<String> lines = new ArrayList<>();
        lines.add(grouped(all) + (all == 1 ? " directory has" : " directories have") + " a small-files problem"
                + (all > shown.size() ? "; --top shows more of them. " : ". ") + small);
        if (total.filesSaved() > 0) {
            lines.add("Merging the small files would leave " + grouped(total.targetFiles()) + " of the "
                    + count(total.files(), "file") + ", and save a NameNode " + count(total.objectsSaved(), "object")
                    + " (inodes and blocks).");
        }
        return lines;
    }
}
