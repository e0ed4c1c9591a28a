package org.splitlab.labs;

import java.util.List;
import java.util.Optional;
import org.splitlab.labs.answers.TypedNumber;
import org.splitlab.labs.course.Experiment;
import org.splitlab.labs.course.Question;

/** One question, what was answered, and what is right. */
public record Mark(int number, Question question, List<String> answers, Experiment.Key key) {
    public enum Verdict {
        RIGHT,
        WRONG,
        BLANK,
        /** No number, or more than one. */
        UNCLEAR
    }

    public Verdict verdict() {
        List<Optional<TypedNumber>> numbers =
                answers.stream().map(TypedNumber::in).distinct().toList();
        if (numbers.size() != 1) {
            return numbers.isEmpty() ? Verdict.BLANK : Verdict.UNCLEAR;
        }
        return numbers.get(0)
                .map(typed -> typed.means(key.value(), question.scale()) ? Verdict.RIGHT : Verdict.WRONG)
                .orElse(Verdict.UNCLEAR);
    }

    /** The right answer, in the question's unit. */
    public String expected() {
        return question.scale().show(key.value());
    }
}
