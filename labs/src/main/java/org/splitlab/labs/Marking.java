package org.splitlab.labs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.labs.answers.AnswerSheet;
import org.splitlab.labs.course.Question;
import org.splitlab.mapcounts.Explanation;

/**
 * A marked lab directory.
 *
 * @param notices the lines of the answers file that belong to no question
 */
public record Marking(LabDirectory directory, List<Mark> marks, List<String> notices) {
    /** Asks the real planners for each key. {@code wording} puts a plan into sentences. */
    public static Marking of(LabDirectory directory, Function<Explanation, List<String>> wording)
            throws IOException, InterruptedException {
        String typed = LabDirectory.read(directory.answers());
        // The data is generated again, since the student's may have been edited.
        try (ScratchDirectory scratch = ScratchDirectory.create()) {
            Path fresh = scratch.path().toRealPath();
            List<Question> questions =
                    directory.lab().prepare(directory.seed(), fresh).questions();
            AnswerSheet sheet = AnswerSheet.parse(typed, questions.size());
            Configuration conf = hadoopsDefaults();
            List<Mark> marks = new ArrayList<>();
            for (Question question : questions) {
                int number = marks.size() + 1;
                marks.add(new Mark(
                        number,
                        question,
                        sheet.answersTo(number),
                        question.experiment().solve(fresh, conf, wording)));
            }
            return new Marking(directory, marks, sheet.notices());
        }
    }

    /** Without site files, so that the keys are the same on the student's machine and the instructor's. */
    private static Configuration hadoopsDefaults() {
        Configuration conf = new Configuration(false);
        conf.addResource("core-default.xml");
        conf.addResource("mapred-default.xml");
        return conf;
    }

    public int right() {
        return (int) marks.stream()
                .filter(mark -> mark.verdict() == Mark.Verdict.RIGHT)
                .count();
    }

    public boolean passed() {
        return right() == marks.size();
    }
}
