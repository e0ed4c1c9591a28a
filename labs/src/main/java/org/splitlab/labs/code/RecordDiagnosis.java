package org.splitlab.labs.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.splitlab.labs.code.InputFile.Line;

/** Names the likely bug behind wrong records. Values come first, so that a wrong key hides no other bug. */
record RecordDiagnosis(TestCase testCase, List<Line> records) {
    List<String> misses() {
        List<Line> expected = testCase.expectedRecords();
        List<Line> lost = without(expected, records, Line::value);
        List<Line> extra = without(records, expected, Line::value);
        if (lost.isEmpty() && extra.isEmpty()) {
            return wrongKey(without(expected, records, line -> line), without(records, expected, line -> line));
        }
        Set<String> values = expected.stream().map(Line::value).collect(Collectors.toSet());
        for (Line line : extra) {
            if (!values.contains(line.value())) {
                return List.of("The record " + show(line) + " is no line of the input. " + whyNoLine(line.value()));
            }
        }
        List<String> misses = new ArrayList<>();
        if (!extra.isEmpty()) {
            misses.add(count(extra) + " doubled, such as " + show(extra.get(0)) + ". " + whyDoubled(extra));
        }
        if (!lost.isEmpty()) {
            misses.add(count(lost) + " lost, such as " + show(lost.get(0)) + ". " + whyLost(lost));
        }
        return misses;
    }

    private String whyNoLine(String value) {
        if (isCompressed() && value.chars().anyMatch(letter -> letter < ' ' || letter == '\ufffd')) {
            return "Compressed bytes were read as text. If CompressionCodecFactory has a codec for the file, read from"
                    + " codec.createInputStream.";
        }
        if (value.endsWith("\r") || value.endsWith("\n")) {
            return "It still has its line end. A value has neither the LF nor a CR before it.";
        }
        if (testCase.expectedRecords().stream().anyMatch(line -> line.value().endsWith(value))) {
            return "It is the end of a line that began in an earlier chunk. Unless a chunk starts its file, skip up to"
                    + " the first line end.";
        }
        if (testCase.expectedRecords().stream().anyMatch(line -> line.value().startsWith(value))) {
            return "It is only the start of a line. Read a line to its end, even beyond the end of the chunk.";
        }
        return "Pass a line's bytes on unchanged. They are UTF-8, and of Text.getBytes only the first getLength count.";
    }

    private String whyDoubled(List<Line> doubled) {
        return doubled.size() > testCase.expectedMaps()
                ? "Each reader must seek to the offset of its own chunk, and stop at that chunk's end."
                : "The readers on both sides of a split boundary took the line. If one reads the line that starts"
                        + " exactly at its end, the next must skip it.";
    }

    private String whyLost(List<Line> lost) {
        if (records.isEmpty()) {
            return "The reader gave no record at all: nextKeyValue must return true for each line.";
        }
        if (isCompressed()) {
            return "A chunk's length counts compressed bytes, and the text is longer. Read such a file to its end.";
        }
        if (lost.stream().allMatch(line -> line.value().isEmpty())) {
            return "An empty line is a record too.";
        }
        if (lost.stream().anyMatch(line -> line.key().endsWith(":0"))) {
            return "That includes a file's first line. Read every chunk, and skip nothing in one that starts at 0.";
        }
        if (lost.size() == 1 && testCase.expectedRecords().indexOf(lost.get(0)) == records.size()) {
            return "That is the file's last line, which counts even without a line end.";
        }
        return "No reader took the line at a split boundary. If a reader skips its first line, the one before must read"
                + " every line that starts up to and including its end.";
    }

    private static List<String> wrongKey(List<Line> lost, List<Line> extra) {
        return extra.stream()
                .limit(1)
                .flatMap(line -> lost.stream()
                        .filter(right -> right.value().equals(line.value()))
                        .limit(1)
                        .map(right -> "The values are right, but the record " + show(line) + " should have the key '"
                                + right.key() + "'. That is the file's name, a colon, and the bytes before the line in"
                                + " the whole, decompressed file, line ends included."))
                .toList();
    }

    private boolean isCompressed() {
        return testCase.files().stream().anyMatch(InputFile::compressed);
    }

    /** Each of the others takes away one line that is the same in this respect. */
    private static List<Line> without(List<Line> lines, List<Line> others, Function<Line, ?> respect) {
        Map<Object, Integer> counts = new HashMap<>();
        others.forEach(other -> counts.merge(respect.apply(other), 1, Integer::sum));
        List<Line> left = new ArrayList<>();
        for (Line line : lines) {
            if (counts.merge(respect.apply(line), -1, Integer::sum) < 0) {
                left.add(line);
            }
        }
        return left;
    }

    private static String count(List<Line> lines) {
        return lines.size() == 1 ? "1 line was" : lines.size() + " lines were";
    }

    private static String show(Line line) {
        String shown =
                "('" + StringUtils.abbreviate(line.key(), 60) + "', '" + StringUtils.abbreviate(line.value(), 40);
        return shown.replace("\r", "\\r").replace("\n", "\\n") + "')";
    }
}
