package org.splitlab.labs.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares what a format did with what a test case expects, and names the likely bug behind each difference. */
record Diagnosis(TestCase testCase, Observation seen) {
    static CodeMarking.Result of(TestCase testCase, Observation seen) {
        return new CodeMarking.Result(testCase, seen.maps(), new Diagnosis(testCase, seen).misses());
    }

    private List<String> misses() {
        for (InputFile file : testCase.files()) {
            // Whatever the reader then does follows from this.
            if (file.compressed() && chunksOf(file) > 1) {
                return List.of("The compressed file " + file.name() + " was split into " + chunksOf(file) + " chunks."
                        + " Its lines and their offsets can be found only from its start, so isSplitable must return"
                        + " false for every file that has a codec.");
            }
        }
        List<String> misses = new ArrayList<>();
        Integer maps = seen.maps();
        if (maps != null && maps != testCase.expectedMaps()) {
            misses.add("Wrong number of maps: " + maps + ", and it should be " + testCase.expectedMaps() + ". "
                    + whyMaps(maps));
        }
        if (seen.failure() == null) {
            misses.addAll(new RecordDiagnosis(testCase, seen.records()).misses());
        } else {
            misses.add(seen.failure());
            emptyFileHint().ifPresent(misses::add);
        }
        return misses;
    }

    private String whyMaps(int maps) {
        List<InputFile> files = testCase.files();
        if (testCase.maxSize().isEmpty()) {
            return "This job sets no maxsize, and Hadoop has no default. getSplits must then use "
                    + Contract.DEFAULT_MAX_SIZE + ".";
        }
        int maxSize = testCase.maxSize().getAsInt();
        String ignored = "This job sets a maxsize of " + maxSize + ", but setMaxSplitSize wins over the setting."
                + " Use the default only if the job has none.";
        if (files.size() == 1 && chunksOf(files.get(0)) == 1) {
            return "The plain file wasn't split. Either isSplitable is false for it, or maxsize was ignored. "
                    + ignored;
        }
        return maps == Contract.maps(files, Contract.DEFAULT_MAX_SIZE)
                ? ignored
                : "Leave the packing to super.getSplits, with this job's maxsize of " + maxSize + ".";
    }

    private Optional<String> emptyFileHint() {
        return testCase.files().stream()
                .filter(file -> file.bytes().length == 0 && file.name().equals(seen.lastFile()))
                .map(file -> "That happened on the empty file " + file.name() + ". It is a chunk of length 0, with no"
                        + " first byte and no line: the first call of nextKeyValue must return false.")
                .findFirst();
    }

    private int chunksOf(InputFile file) {
        return seen.chunks().getOrDefault(file.name(), 0);
    }
}
