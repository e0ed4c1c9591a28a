package org.splitlab.cli.labs;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.labs.code.CodeMarking;

/** The marks for a student's code, for her or as JSON. */
record CodeView(CodeMarking marking) {
    record Code(
            boolean marked, int right, int total, @Nullable String error, List<Case> cases) {}

    record Case(
            String name,
            String description,
            String verdict,
            @Nullable Integer maps,
            int expectedMaps,
            List<String> misses) {}

    Code json() {
        List<Case> cases = marking.results().stream()
                .map(result -> new Case(
                        result.testCase().name(),
                        result.testCase().description(),
                        result.right() ? "right" : "wrong",
                        result.maps(),
                        result.testCase().expectedMaps(),
                        result.misses().stream().map(CodeView::printable).toList()))
                .toList();
        String error = marking.error();
        return new Code(
                !cases.isEmpty(), marking.right(), cases.size(), error == null ? null : printable(error), cases);
    }

    String text() {
        Code code = json();
        if (code.error() != null) {
            return "The code wasn't marked. " + code.error() + "\n";
        }
        if (!code.marked()) {
            return "The code wasn't marked. Add --run to run the jar, if you trust it.\n";
        }
        StringBuilder text = new StringBuilder();
        for (Case result : code.cases()) {
            text.append((result.misses().isEmpty() ? "Right: " : "Wrong: ") + result.description() + "\n");
            result.misses().forEach(miss -> text.append(indented(miss)));
        }
        return text + "\nThe code passes " + code.right() + " of " + code.total() + " test cases.\n";
    }

    /** A stack trace keeps its lines. */
    private static String indented(String miss) {
        return miss.lines()
                .map(line -> line.startsWith(" ") ? "   " + line + "\n" : MarkingView.paragraph("   ", line))
                .collect(joining());
    }

    /** A student's records and exceptions must not be able to send commands to the instructor's terminal. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n]]", "?");
    }
}
