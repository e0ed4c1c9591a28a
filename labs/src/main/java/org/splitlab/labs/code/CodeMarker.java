package org.splitlab.labs.code;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.ScratchDirectory;

/**
 * Runs a handed-in jar on test cases.
 *
 * @param classPath this module and Hadoop, without any cluster's configuration
 * @param timeLimit for each test case
 */
public record CodeMarker(String classPath, Duration timeLimit) {
    /** For Java and Hadoop to start, which isn't the student's time. */
    private static final Duration START_LIMIT = Duration.ofMinutes(1);

    public CodeMarking mark(Path labDirectory, List<TestCase> testCases) throws IOException, InterruptedException {
        try (ScratchDirectory scratch = ScratchDirectory.create()) {
            Workspace workspace = new Workspace(scratch.plainPath());
            Files.copy(HandedInJar.in(labDirectory), workspace.jar());
            for (TestCase testCase : testCases) {
                for (InputFile file : testCase.files()) {
                    file.writeTo(workspace.input(testCase.name()));
                }
            }
            List<CodeMarking.Result> results = new ArrayList<>();
            // A test case that ends its process costs no other its mark: a new process takes over.
            while (results.size() < testCases.size()) {
                results.addAll(runInOneProcess(testCases.subList(results.size(), testCases.size()), workspace));
            }
            return new CodeMarking(results, null);
        } catch (InputException e) {
            return new CodeMarking(List.of(), e.getMessage());
        }
    }

    /** The results of as many test cases as the process lives for, which is at least one. */
    private List<CodeMarking.Result> runInOneProcess(List<TestCase> testCases, Workspace workspace)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(workspace.path().toString()));
        for (TestCase testCase : testCases) {
            arguments.add(testCase.name()
                    + (testCase.maxSize().isPresent() ? "=" + testCase.maxSize().getAsInt() : ""));
        }
        List<CodeMarking.Result> results = new ArrayList<>();
        try (LimitedJvm jvm = new LimitedJvm(classPath, StudentProcess.class, arguments, workspace.path())) {
            if (!jvm.await(workspace.started(testCases.get(0).name()), START_LIMIT)) {
                throw new InputException(
                        Files.exists(workspace.unusable())
                                ? Files.readString(workspace.unusable())
                                : "The jar wasn't loaded within the limits. Take large files out of it, and check again.");
            }
            for (TestCase testCase : testCases) {
                Path observation = workspace.observation(testCase.name());
                if (!jvm.await(observation, timeLimit)) {
                    results.add(Diagnosis.of(testCase, Observation.stopped(whyStopped(jvm, workspace, testCase))));
                    break;
                }
                results.add(Diagnosis.of(testCase, Observation.read(observation)));
            }
        }
        return results;
    }

    private String whyStopped(LimitedJvm jvm, Workspace workspace, TestCase testCase) {
        if (jvm.isAlive()) {
            return "It was stopped at the time limit of " + timeLimit.toSeconds() + " s. Look for a loop that never"
                    + " ends: at the end of a file, readLine returns 0 and read returns -1, each time.";
        }
        if (Files.exists(workspace.exited(testCase.name()))) {
            return "It called System.exit(" + jvm.exitCode() + "), which ends the whole task. Return false from"
                    + " nextKeyValue at the end of a chunk, and throw an exception for a fault.";
        }
        if (jvm.exitCode() == LimitedJvm.OUT_OF_MEMORY) {
            return "It ran out of memory at the limit of " + LimitedJvm.HEAP_MIB + " MiB. Keep only the current line,"
                    + " and look for a loop that adds to a list or a buffer without end.";
        }
        return "Its process ended with exit code " + jvm.exitCode() + ". Look for Runtime.halt, or for native code.";
    }
}
