package org.splitlab.cli.labs;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.labs.LabDirectory;
import org.splitlab.labs.Mark;
import org.splitlab.labs.Marking;
import org.splitlab.labs.code.CodeMarking;

/**
 * A marked lab directory, for its student or as JSON.
 *
 * @param code null in a lab without code
 */
record MarkingView(Marking marking, @Nullable CodeMarking code) {
    private static final int WIDTH = 96;

    record Result(
            String folder,
            String lab,
            String seed,
            int right,
            int total,
            boolean passed,
            List<Answer> questions,
            List<String> notices,
            @JsonInclude(JsonInclude.Include.NON_NULL) CodeView.@Nullable Code code) {}

    record Answer(
            int number,
            String question,
            String answer,
            String verdict,
            String expected,
            String lesson,
            List<String> working) {}

    Result json() {
        LabDirectory directory = marking.directory();
        List<Answer> answers = marking.marks().stream()
                .map(mark -> new Answer(
                        mark.number(),
                        mark.question().text(),
                        typed(mark),
                        mark.verdict().name().toLowerCase(Locale.ROOT),
                        mark.expected(),
                        mark.question().lesson(),
                        mark.key().working()))
                .toList();
        return new Result(
                directory.path().toString(),
                directory.lab().label(),
                directory.seed(),
                marking.right(),
                answers.size(),
                passed(),
                answers,
                marking.notices(),
                code == null ? null : new CodeView(code).json());
    }

    boolean passed() {
        return marking.passed() && (code == null || !code.failed());
    }

    /** Only a wrong answer shows the right one: a student who has yet to predict shouldn't be told. */
    String text() {
        LabDirectory directory = marking.directory();
        StringBuilder text = new StringBuilder(directory.path() + ": lab "
                + directory.lab().number() + " (" + directory.lab().label() + "), seed " + directory.seed() + "\n\n");
        for (Mark mark : marking.marks()) {
            text.append(mark.number() + ". " + feedback(mark));
        }
        return text + "\n" + marking.right() + " of " + marking.marks().size() + " right.\n"
                + (code == null ? "" : "\n" + new CodeView(code).text());
    }

    private static String feedback(Mark mark) {
        return switch (mark.verdict()) {
            case RIGHT -> "Right: " + mark.expected() + "\n";
            case BLANK -> "Not answered yet.\n";
            case UNCLEAR -> "Can't tell which number '" + typed(mark) + "' means. Write one number.\n";
            case WRONG ->
                "Wrong: you wrote '" + typed(mark) + "', and it is " + mark.expected() + ".\n"
                        + paragraph("   ", mark.question().text())
                        + paragraph("   Why: ", mark.question().lesson())
                        + mark.key().working().stream()
                                .map(step -> paragraph("     - ", step))
                                .collect(joining());
        };
    }

    static String paragraph(String lead, String text) {
        return lead + WordUtils.wrap(text, WIDTH - lead.length(), "\n" + " ".repeat(lead.length()), false) + "\n";
    }

    /** A student's file must not be able to send commands to the instructor's terminal. */
    private static String typed(Mark mark) {
        return String.join(" and ", mark.answers()).replaceAll("\\p{Cc}", " ");
    }
}
