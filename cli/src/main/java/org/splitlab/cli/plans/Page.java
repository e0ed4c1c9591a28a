package org.splitlab.cli.plans;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Source;

/** The self-contained page of {@code --html}. The template escapes every value, so names stay text. */
public final class Page {
    private final Source source;
    private final List<PlanPicture> plans = new ArrayList<>();
    private @Nullable InputPicture input;

    /** @param kind a CSS class */
    record Note(String kind, String text) {}

    public record Grid(String title, List<Table.Cell> headings, List<Line> lines) {
        public static Grid of(String title, Table table) {
            List<List<Table.Cell>> cells = table.cells();
            return new Grid(
                    title, cells.get(0), cells.stream().skip(1).map(Line::new).toList());
        }
    }

    public record Line(List<Table.Cell> cells) {}

    Page(Source source) {
        this.source = source;
    }

    /** Keeps only the picture, so that the plan itself can be let go. */
    void draw(Plan plan) {
        plans.add(PlanPicture.of(plan, input(), source.size()));
    }

    String of(ComparisonView view) {
        List<Note> notes = new ArrayList<>();
        view.remarks().forEach(remark -> notes.add(new Note("warning", remark)));
        addAdvice(view.advice(), notes);
        return render(
                "How many maps?", List.of(Grid.of("", ComparisonView.table(view.comparison(), view.run()))), notes);
    }

    String of(ExplanationView view, AdviceView advice) {
        Explanation explanation = view.explanation();
        Plan plan = explanation.plan();
        draw(plan);
        Comparison.Row row = new Comparison.Row(plan.format(), PlanSummary.of(plan), null, null);
        List<Grid> grids = new ArrayList<>();
        grids.add(Grid.of("", ComparisonView.table(new Comparison(source, List.of(row)), false)));
        grids.add(Grid.of("Settings that it reads", ExplanationView.settings(explanation.settings())));
        if (!explanation.ignored().isEmpty()) {
            grids.add(Grid.of("Settings that it ignores", ExplanationView.settings(explanation.ignored())));
        }
        List<Note> notes = new ArrayList<>();
        view.steps().forEach(step -> notes.add(new Note("", step)));
        Warnings.onCluster(explanation).forEach(warning -> notes.add(new Note("warning", warning)));
        addAdvice(advice, notes);
        return render("How " + plan.format().label() + " counts maps", grids, notes);
    }

    private static void addAdvice(AdviceView advice, List<Note> notes) {
        for (AdviceView.Paragraph paragraph : advice.paragraphs()) {
            notes.add(new Note("advice", String.join(" ", paragraph.sentences())));
            paragraph.lines().forEach(line -> notes.add(new Note("paste", line)));
        }
    }

    private InputPicture input() {
        if (input == null) {
            input = new InputPicture(source.files(), source.size());
        }
        return input;
    }

    private String render(String title, List<Grid> grids, List<Note> notes) {
        return fill(
                "page.html",
                Map.of(
                        "title", title,
                        "source", source.description(),
                        "grids", grids,
                        "notes", notes,
                        "input", input(),
                        "plans", plans));
    }

    /** The template is a resource, which may include {@code page.css} */
    public static String fill(String template, Map<String, ?> values) {
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(Page::template)
                .loadTemplate(template)
                .execute(values);
    }

    private static Reader template(String name) {
        return new InputStreamReader(Objects.requireNonNull(Page.class.getResourceAsStream(name), name), UTF_8);
    }
}
