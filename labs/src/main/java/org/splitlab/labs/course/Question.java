package org.splitlab.labs.course;

import org.splitlab.labs.answers.Scale;

/**
 * One prediction.
 *
 * @param lesson what someone who got it wrong has most likely missed
 */
public record Question(String text, Scale scale, Experiment experiment, String lesson) {
    Question(String text, Experiment experiment, String lesson) {
        this(text, Scale.COUNT, experiment, lesson);
    }
}
