package org.splitlab.cli.labs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.labs.Student.FORMAT;
import static org.splitlab.cli.labs.Student.READER;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;

/** Typical bugs, several to a student where they spoil different test cases, since each student costs a process. */
@Tag("slow")
class WrongFormatsIT {
    @TempDir
    Path temp;

    private Student student;

    @BeforeEach
    void solve() throws IOException {
        student = Student.starts(temp.resolve("lab"), "ada").solves();
    }

    @Test
    void aLostLineAGzipFileThatWasSplitAndNoDefault() throws Exception {
        student.edits(READER, "position > end", "position >= end")
                .edits(FORMAT, "getCodec(file) == null", "getCodec(file) == null || true")
                .edits(FORMAT, "65536", "0");

        Map<String, String> misses = misses();

        assertThat(misses).containsOnlyKeys("default-size", "line-at-boundary", "line-ends", "gzip", "bzip2");
        assertThat(misses.get("default-size")).contains("Wrong number of maps: 1,", "Hadoop has no default");
        assertThat(misses.get("line-at-boundary")).contains("lost", "up to and including its end");
        assertThat(misses.get("gzip")).contains("was split", "isSplitable");
    }

    @Test
    void aDoubledLineCompressedBytesAsTextAndACrashOnTheEmptyFile() throws Exception {
        student.edits(READER, "if (start != 0) {", "if (start != 0) { stored.seek(--position);")
                .edits(READER, "codec.createInputStream(stored)", "stored")
                .edits(READER, "stored.seek(start);", "stored.readByte(); stored.seek(start);");

        Map<String, String> misses = misses();

        assertThat(misses).containsOnlyKeys("line-at-boundary", "line-ends", "gzip", "bzip2", "empty-file");
        assertThat(misses.get("line-at-boundary")).contains("doubled", "both sides of a split boundary");
        assertThat(misses.get("gzip")).contains("Compressed bytes were read as text");
        assertThat(misses.get("empty-file")).contains("EOFException", "FileLineReader.java:", "on the empty file");
    }

    @Test
    void aPartOfALineAndACompressedFileReadOnlyToItsStoredLength() throws Exception {
        student.edits(READER, "start != 0", "false")
                .edits(READER, "end = Long.MAX_VALUE", "end += 0")
                .onReading("small-1.txt", "position++;");

        Map<String, String> misses = misses();

        assertThat(misses.get("small-files")).contains("should have the key 'small-1.txt:0'");
        assertThat(misses.get("line-across-boundary")).contains("began in an earlier chunk");
        assertThat(misses.get("gzip")).contains("lost", "counts compressed bytes");
    }

    @Test
    void anIgnoredSettingAndEmptyLinesTakenForTheEnd() throws Exception {
        student.edits(FORMAT, "job.getConfiguration().getLong(SPLIT_MAXSIZE, 65536)", "65536")
                .edits(READER, "return bytes > 0;", "return bytes > 0 && (value.getLength() > 0 || nextKeyValue());");

        Map<String, String> misses = misses();

        assertThat(misses).doesNotContainKeys("default-size", "empty-file");
        assertThat(misses.get("small-files")).contains("Wrong number of maps", "setMaxSplitSize wins");
        assertThat(misses.get("line-ends")).contains("An empty line is a record");
    }

    @Test
    void aSolutionThatWrapsHadoopsReaderIsRightToo() throws Exception {
        String input = "org.apache.hadoop.mapreduce.lib.input.";
        student.edits(
                        READER,
                        "private LineReader lines;",
                        "private LineReader lines; private final " + input + "LineRecordReader inner = new " + input
                                + "LineRecordReader();")
                .edits(
                        READER,
                        "stored.seek(start);",
                        "inner.initialize(new " + input + "FileSplit(file, start, end - start, null), context);")
                .edits(READER, "if (position > end) {", """
                        if (!inner.nextKeyValue()) return false;
                        key.set(file.getName() + ":" + inner.getCurrentKey());
                        value.set(inner.getCurrentValue());
                        if (inner != null) return true;
                        if (position > end) {
                        """);

        assertThat(misses()).isEmpty();
    }

    @Test
    void codeThatMisbehavesLosesOnlyThatTestCaseAndLeavesNoProcess() throws Exception {
        Path pids = temp.resolve("pids");
        String leaveAProcess = "try { new ProcessBuilder(\"bash\", \"-c\", \"sleep 300 & echo $! >>" + pids
                + "\").start().waitFor(); } catch (InterruptedException e) { throw new IOException(e); }";
        student.onReading("across.txt", leaveAProcess + "while (file != null) System.out.println(\"flood\");")
                .onReading("aligned.txt", leaveAProcess + "System.exit(0);")
                .onReading(
                        "long.txt",
                        "java.util.List<long[]> all = new java.util.ArrayList<>(); while (file != null) all.add(new long[1 << 20]);")
                .onReading("log-1.txt.gz", "throw new IOException(\"\\033[2J\");")
                .onReading("log-1.txt.bz2", "new java.io.RandomAccessFile(\"big\", \"rw\").setLength(65 << 20);")
                .onReading("full-1.txt", leaveAProcess + "new Thread(() -> { while (true) {} }).start();")
                .edits(
                        READER,
                        "if (position > end)",
                        "if (file.getName().equals(\"ends.txt\")) return true; if (position > end)");

        Map<String, String> misses = misses("--time-limit=5");

        assertThat(misses)
                .containsOnlyKeys(
                        "line-across-boundary", "line-at-boundary", "long-line", "line-ends", "gzip", "bzip2");
        assertThat(misses.get("line-across-boundary")).contains("time limit of 5 s");
        assertThat(misses.get("line-at-boundary")).contains("System.exit(0)");
        assertThat(misses.get("long-line")).contains("out of memory", "256 MiB");
        assertThat(misses.get("line-ends")).contains("far more than the input holds");
        assertThat(misses.get("gzip")).contains("IOException: ?[2J");
        assertThat(misses.get("bzip2")).contains("IOException", "FileLineReader.java:");
        assertThat(Files.readAllLines(pids)).hasSizeGreaterThanOrEqualTo(3).noneMatch(pid -> runs(Long.parseLong(pid)));
    }

    @Test
    @Timeout(120)
    void theStudentsProcessEndsWhenTheMarkerIsKilled() throws Exception {
        Path looping = temp.resolve("looping");
        student.onReading("small-1.txt", "while (file != null) new java.io.File(\"" + looping + "\").mkdir();");
        try (Packaged marker =
                new Packaged(Packaged.launcher("lab", "check", "--run", "--time-limit=99", student.builds()))) {
            while (!Files.exists(looping)) {
                Thread.sleep(50);
            }
            List<ProcessHandle> started = marker.process().descendants().toList();
            assertThat(started).isNotEmpty();

            marker.process().destroyForcibly();

            while (started.stream().anyMatch(process -> runs(process.pid()))) {
                Thread.sleep(50);
            }
        }
    }

    /** One that was killed, and that nobody has reaped yet, has no command. */
    private static boolean runs(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    /** By test case, for those that failed. */
    private Map<String, String> misses() throws Exception {
        return misses("--time-limit=60");
    }

    private Map<String, String> misses(String timeLimit) throws Exception {
        JsonNode code = Packaged.run(Packaged.launcher("lab", "check", "--run", "--json", timeLimit, student.builds()))
                .json()
                .at("/folders/0/code");
        assertThat(code.get("cases")).as("%s", code).hasSize(9);
        Map<String, String> misses = new LinkedHashMap<>();
        for (JsonNode result : code.get("cases")) {
            if (result.get("verdict").asText().equals("wrong")) {
                misses.put(result.get("name").asText(), result.get("misses").toString());
            }
        }
        return misses;
    }
}
