package org.splitlab.labs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.WordUtils;
import org.splitlab.labs.course.Lab;
import org.splitlab.labs.course.Question;
import org.splitlab.labs.course.Worksheet;

/** A lab's README.md and its blank answers.txt. */
record Handout(Lab lab, String seed, Worksheet worksheet) {
    private static final int WIDTH = 100;

    /** The lab's own page, with this seed's questions where it says {@code {questions}}. */
    String page() throws IOException {
        StringBuilder questions = new StringBuilder("## Your questions\n\n" + worksheet.introduction() + "\n");
        int number = 0;
        for (Question question : worksheet.questions()) {
            questions.append("\n**" + ++number + ".** " + wrap(question.text(), "\n") + "\n\n```sh\n");
            question.experiment().commands().forEach(command -> questions.append(command + "\n"));
            questions.append("```\n");
        }
        // The page of a lab with code has steps of its own.
        String instructions = lab.hasCode() ? "" : text("instructions") + "\n";
        return "# Lab " + lab.number() + ": " + lab.title() + "\n\nSeed: " + seed + "\n\n" + instructions
                + text(lab.label()).replace("{questions}\n", questions);
    }

    String blankAnswers() {
        StringBuilder answers = new StringBuilder("# Lab " + lab.number() + ", seed " + seed
                + ". Write each answer after its colon. Lines that begin with # are not marked.\n");
        int number = 0;
        for (Question question : worksheet.questions()) {
            answers.append("\n# " + wrap(question.text(), "\n# ") + "\n" + ++number + ": \n");
        }
        return answers.toString();
    }

    private static String wrap(String text, String lineBreak) {
        return WordUtils.wrap(text, WIDTH, lineBreak, false);
    }

    private static String text(String name) throws IOException {
        return IOUtils.toString(Handout.class.getResource(name + ".md"), UTF_8);
    }
}
