package org.splitlab.cli.labs;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import org.apache.commons.text.WordUtils;
import org.splitlab.labs.LabDirectory;
import org.splitlab.labs.Mark;
import org.splitlab.labs.Marking;

/** A marked lab directory, for its student or as JSON. */
record MarkingView(Marking marking) {
    private static final int WIDTH = 96;

    record Result(
            String folder,
            String lab,
            String seed,
            int right,
            int total,
            boolean passed,
            List<Answer> questions,
            List<String> notices) {}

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
                marking.passed(),
                answers,
                marking.notices());
    }

    /** Only a wrong answer shows the right one: a student who has yet to predict shouldn't be told. */
    String text() {
        LabDirectory directory = marking.directory();
        StringBuilder text = new StringBuilder(directory.path() + ": lab "
                + directory.lab().number() + " (" + directory.lab().label() + "), seed " + directory.seed() + "\n\n");
        for (Mark mark : marking.marks()) {
            text.append(mark.number() + ". " + feedback(mark));
        }
        return text + "\n" + marking.right() + " of " + marking.marks().size() + " right.\n";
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

    private static String paragraph(String lead, String text) {
        return lead + WordUtils.wrap(text, WIDTH - lead.length(), "\n" + " ".repeat(lead.length()), false) + "\n";
    }

    /** A student's file must not be able to send commands to the instructor's terminal. */
    private static String typed(Mark mark) {
        return String.join(" and ", mark.answers()).replaceAll("\\p{Cc}", " ");
    }
}
