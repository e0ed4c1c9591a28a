package org.splitlab.labs.code;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The marks for a student's code.
 *
 * @param results one for each test case, or none if the code wasn't run
 * @param error why the jar couldn't be run
 */
public record CodeMarking(List<Result> results, @Nullable String error) {
    /** Nobody asked for the code to be run. */
    public static final CodeMarking NOT_RUN = new CodeMarking(List.of(), null);

    /**
     * One test case.
     *
     * @param maps null if the format made no plan
     * @param misses what went wrong, each with its likely cause. They may quote the student's text
     */
    public record Result(TestCase testCase, @Nullable Integer maps, List<String> misses) {
        public boolean right() {
            return misses.isEmpty();
        }
    }

    public int right() {
        return (int) results.stream().filter(Result::right).count();
    }

    public boolean failed() {
        return error != null || right() < results.size();
    }
}
