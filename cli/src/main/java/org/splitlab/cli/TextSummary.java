package org.splitlab.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.splitlab.formats.files.FileNames;
import org.splitlab.formats.files.InputSummary;
import org.splitlab.jobs.ByteSize;
import org.splitlab.wordcount.TextRun;

/** The closing summary of a job over text, for people or as JSON. */
final class TextSummary {
    private final Invocation invocation;
    private final TextRun run;
    private final Map<String, Object> json = new LinkedHashMap<>();
    private final List<String> lines = new ArrayList<>();

    TextSummary(Invocation invocation, TextRun run) {
        this.invocation = invocation;
        this.run = run;
        InputSummary input = run.input();
        String skipped = input.skipped() == 0
                ? ""
                : "; skipped " + Figures.count(input.skipped(), "name") + " starting with _ or .";
        add("Input", Figures.count(input.files(), "file") + ", " + ByteSize.format(input.bytes()) + skipped);
        add("Maps", Figures.grouped(run.maps()));
        put("files", input.files())
                .put("bytes", input.bytes())
                .put("skipped", input.skipped())
                .put("maps", run.maps());
    }

    /** Adds a line for people. */
    TextSummary add(String label, String text) {
        lines.add(label + " ".repeat(Math.max(1, 9 - label.length())) + text);
        return this;
    }

    /** Adds a field for JSON. */
    TextSummary put(String field, Object value) {
        json.put(field, value);
        return this;
    }

    void print() throws IOException {
        long millis = invocation.elapsed().toMillis();
        String output = FileNames.show(run.output());
        add("Time", millis / 1000 + "." + millis % 1000 / 100 + " s").add("Output", output);
        put("seconds", millis / 1000.0).put("output", output).put("notices", run.notices());
        Console console = invocation.console();
        if (invocation.json()) {
            console.json(json);
        } else {
            lines.forEach(console.out()::println);
        }
        console.flush();
        run.notices().forEach(console::notice);
    }
}
