package org.splitlab.labs.code;

import java.nio.file.Path;

/** The scratch directory through which the marker and the student's process talk. No expectation is written there. */
record Workspace(Path path) {
    /** A copy of the student's. */
    Path jar() {
        return path.resolve("student.jar");
    }

    Path input(String testCase) {
        return path.resolve(testCase);
    }

    /** Made just before the student's code is called, which starts its clock. */
    Path started(String testCase) {
        return path.resolve(testCase + ".started");
    }

    Path observation(String testCase) {
        return path.resolve(testCase + ".json");
    }

    /** Made if the student's code calls {@code System.exit}. */
    Path exited(String testCase) {
        return path.resolve(testCase + ".exited");
    }

    /** Says why the format can't be loaded. */
    Path unusable() {
        return path.resolve("unusable.txt");
    }
}
