package org.splitlab.labs.course;

import java.util.List;

/**
 * The part of a lab that depends on the seed.
 *
 * @param introduction Markdown on the input that the questions share
 */
public record Worksheet(String introduction, List<Question> questions) {
    Worksheet(String introduction, Question... questions) {
        this(introduction, List.of(questions));
    }
}
