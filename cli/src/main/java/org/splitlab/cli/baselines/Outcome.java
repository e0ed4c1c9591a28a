package org.splitlab.cli.baselines;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.Finding;
import org.splitlab.formats.local.FileNames;
import org.splitlab.messages.Numbers;
import picocli.CommandLine.ExitCode;

/**
 * What the check of one baseline came to.
 *
 * @param findings the most serious first
 * @param error why no check was possible
 */
record Outcome(Path file, List<Finding> findings, @Nullable String error) {
    private static final int LINES_SHOWN = 20;
    private static final List<Integer> BEST_TO_WORST = List.of(ExitCode.OK, 4, 3, 5, ExitCode.SOFTWARE);

    record Difference(String kind, String format, List<String> details) {}

    static int worstExitCode(List<Outcome> outcomes) {
        return outcomes.stream()
                .map(Outcome::exitCode)
                .max(Comparator.comparing(BEST_TO_WORST::indexOf))
                .orElseThrow();
    }

    List<Finding> changed() {
        return findings.stream().filter(Finding::differs).toList();
    }

    int exitCode() {
        if (changed().isEmpty()) {
            return error == null ? ExitCode.OK : ExitCode.SOFTWARE;
        }
        return switch (changed().get(0).kind()) {
            case INPUT -> 5;
            case OUTPUT -> 3;
            case PLAN, COUNTERS -> 4;
        };
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("baseline", file.toString());
        json.put("same", exitCode() == ExitCode.OK);
        json.put("exitCode", exitCode());
        json.put(
                "differences",
                changed().stream()
                        .map(finding ->
                                new Difference(jsonName(finding.kind()), finding.format(), finding.differences()))
                        .toList());
        if (error != null) {
            json.put("error", error);
        }
        return json;
    }

    private static String jsonName(Finding.Kind kind) {
        return kind == Finding.Kind.OUTPUT ? "answer" : kind.name().toLowerCase(Locale.ROOT);
    }

    void print(PrintWriter out) {
        List<Finding> changed = changed();
        for (Finding finding : changed) {
            List<String> lines =
                    finding.differences().stream().map(FileNames::asColumn).toList();
            out.println("The " + finding.subject() + " changed: " + lines.get(0));
            lines.stream().skip(1).limit(LINES_SHOWN).forEach(line -> out.println("  " + line));
            if (lines.size() > LINES_SHOWN + 1) {
                out.println(
                        "  and " + Numbers.count(lines.size() - LINES_SHOWN - 1, "more line") + "; --json shows all");
            }
        }
        String checks = (changed.isEmpty() ? "all is the same, in " : "changes in " + changed.size() + " of ")
                + Numbers.count(findings.size(), "check");
        out.println(file + ": " + (error == null ? checks : "no check was possible") + ".");
        out.flush();
    }
}
