package org.splitlab.labs.course;

import java.util.List;

/**
 * The part of a lab that depends on the seed.
 *
 * @param setting Markdown on the input that the questions share
 */
public record Worksheet(String setting, List<Question> questions) {
    Worksheet(String setting, Question... questions) {
        this(setting, List.of(questions));
    }
}
