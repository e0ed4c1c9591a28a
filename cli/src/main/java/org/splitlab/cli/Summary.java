package org.splitlab.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.local.FileNames;

/** The closing summary of a job, for people or as JSON. */
public class Summary {
    private final Invocation invocation;
    private final Path outputDirectory;
    private final List<String> notices;
    private final Map<String, Object> json = new LinkedHashMap<>();
    private final List<String> lines = new ArrayList<>();

    public Summary(Invocation invocation, Path outputDirectory, List<String> notices) {
        this.invocation = invocation;
        this.outputDirectory = outputDirectory;
        this.notices = notices;
    }

    /** Adds a line for people. */
    public final Summary add(String label, String text) {
        lines.add(label + " ".repeat(Math.max(1, 9 - label.length())) + text);
        return this;
    }

    /** Adds a field for JSON. */
    public final Summary put(String field, Object value) {
        json.put(field, value);
        return this;
    }

    public final void print() throws IOException {
        long millis = invocation.elapsed().toMillis();
        String output = FileNames.show(outputDirectory);
        add("Time", millis / 1000 + "." + millis % 1000 / 100 + " s").add("Output", output);
        Console console = invocation.console();
        put("seconds", millis / 1000.0)
                .put("output", output)
                .put("notices", notices.stream().map(console::reword).toList());
        if (invocation.json()) {
            console.json(json);
        } else {
            lines.forEach(console.out()::println);
        }
        console.flush();
        notices.forEach(console::notice);
    }
}
