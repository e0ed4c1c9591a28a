package org.splitlab.cli.labs;

import java.util.List;
import java.util.Locale;
import org.apache.commons.text.WordUtils;
import org.splitlab.labs.LabDirectory;
import org.splitlab.labs.Mark;
import org.splitlab.labs.Marking;

/** A marked folder, for its student or as JSON. */
record MarkingView(Marking marking) {
    private static final int WIDTH = 96;

    record Folder(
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

    Folder json() {
        LabDirectory folder = marking.directory();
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
        return new Folder(
                folder.path().toString(),
                folder.lab().label(),
                folder.seed(),
                marking.right(),
                answers.size(),
                marking.passed(),
                answers,
                marking.notices());
    }

    /** Only a wrong answer shows the right one: a student who has yet to predict shouldn't be told. */
    String text() {
        LabDirectory folder = marking.directory();
        StringBuilder text = new StringBuilder(folder.path() + ": lab "
                + folder.lab().number() + " (" + folder.lab().label() + "), seed " + folder.seed() + "\n\n");
        for (Mark mark : marking.marks()) {
            text.append(mark.number() + ". ")
                    .append(
                            switch (mark.verdict()) {
                                case RIGHT -> "Right: " + mark.expected() + "\n";
                                case BLANK -> "Not answered yet.\n";
                                case UNCLEAR ->
                                    "Can't tell which number '" + typed(mark) + "' means. Write one number.\n";
                                case WRONG -> miss(mark);
                            });
        }
        return text + "\n" + marking.right() + " of " + marking.marks().size() + " right.\n";
    }

    private static String miss(Mark mark) {
        StringBuilder text =
                new StringBuilder("Wrong: you wrote '" + typed(mark) + "', and it is " + mark.expected() + ".\n");
        text.append(paragraph("   ", mark.question().text()))
                .append(paragraph("   Why: ", mark.question().lesson()));
        mark.key().working().forEach(step -> text.append(paragraph("     - ", step)));
        return text.toString();
    }

    private static String paragraph(String lead, String text) {
        return lead + WordUtils.wrap(text, WIDTH - lead.length(), "\n" + " ".repeat(lead.length()), false) + "\n";
    }

    /** A student's file must not be able to send commands to the instructor's terminal. */
    private static String typed(Mark mark) {
        return String.join(" and ", mark.answers()).replaceAll("\\p{Cc}", " ");
    }
}
