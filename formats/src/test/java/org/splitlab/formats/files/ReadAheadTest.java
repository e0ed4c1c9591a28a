package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.FileSystemCounter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.testdata.TextCodec;

@Timeout(120)
class ReadAheadTest {
    @TempDir
    Path directory;

    private Reading reading;
    private Configuration conf;
    private WatchedStore store;

    @BeforeEach
    void useTheStore() throws IOException {
        reading = new Reading(directory)
                .with("fs.watched.impl", WatchedStore.class.getName())
                .with(FileSettings.MAPS, 1);
        conf = reading.job.getConfiguration();
        store = (WatchedStore) FileSystem.get(WatchedStore.ROOT, conf);
        FileInputFormat.setInputPaths(reading.job, "watched:" + directory);
    }

    @AfterEach
    void leavesNothingOpenOrRunning() throws Exception {
        store.close();
        assertThat(store.openFiles).hasValue(0);
        assertThat(store.requestsInFlight).hasValue(0);
        store.threads.remove(Thread.currentThread());
        for (Thread thread : store.threads) {
            // Less than an idle thread would live.
            thread.join(5000);
            assertThat(thread.isAlive()).isFalse();
        }
    }

    @Test
    void opens32FilesAtOnceAndEachOnce() throws Exception {
        write("a", 1, "first\n");
        write("gated", 100, "line\n");
        store.gate = new CountDownLatch(32);

        assertThat(reading.texts()).hasSize(101);
        // The map opens the first itself.
        assertThat(store.mostRequestsInFlight.get()).isBetween(32, 33);
        assertThat(store.opens).hasValue(101);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/*", "/*/*"})
    void lists16DirectoriesAtOnce(String glob) throws Exception {
        for (int index = 0; index < 40; index++) {
            Files.writeString(
                    Files.createDirectory(directory.resolve("gated" + index)).resolve("a"), "line");
        }
        FileInputFormat.setInputPaths(reading.job, "watched:" + directory + glob);
        store.gate = new CountDownLatch(16);

        InputListing together = InputListing.of(reading.job);

        assertThat(store.mostRequestsInFlight).hasValue(16);
        assertThat(together.files()).hasSize(40);
        assertThat(together).isEqualTo(InputListing.of(reading.with(FileSettings.READ_AHEAD_THREADS, 0).job));
    }

    @Test
    void holdsNoMoreThanItsMemory() throws Exception {
        write("a", 200, "x".repeat(999) + "\n");
        reading.with(FileSettings.READ_AHEAD_BYTES, 10_000);

        try (RecordReader<WordOffset, Text> reader = open(reading.splits().get(0))) {
            reader.nextKeyValue();
            for (int done = 1; reader.nextKeyValue(); done++) {
                long allowed = Math.min(200_000, done * 1000L + 10_000);
                while (store.bytesRead.get() < allowed) {
                    Thread.sleep(1);
                }
                assertThat(store.bytesRead).hasValue(allowed);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 7})
    void givesTheRecordsOfTheLocalFiles(int maps) throws Exception {
        Random random = new Random(maps);
        for (int file = 0; file < 40; file++) {
            String text = ("line é " + file + "\r\n").repeat(1 + random.nextInt(file % 8 == 0 ? 20_000 : 200));
            Path path = directory.resolve("f" + file);
            switch (file % 5) {
                case 0 -> Files.write(path, TextCodec.GZIP.compress(text.getBytes(UTF_8)));
                case 1 -> Files.writeString(path, text, UTF_16);
                case 2 -> zip(path, text);
                default -> Files.writeString(path, "\uFEFF" + text);
            }
        }
        reading.with(FileSettings.MAPS, maps).with(FileSettings.READ_AHEAD_BYTES, "600k");
        Reading local = new Reading(directory);

        assertThat(sorted(reading.read(reading.splits()))).isEqualTo(sorted(local.read(local.splits())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone", "shrunk", "grown", "damaged.gz", WatchedStore.FAILING})
    void aFaultComesInItsTurn(String fault) throws Exception {
        write("a", 20, "before\n");
        write("z", 20, "after\n");
        Path file = Files.writeString(directory.resolve("m-" + fault), ("x".repeat(99) + "\n").repeat(3000) + "end");
        InputSplit split = reading.splits().get(0);
        switch (fault) {
            case "gone" -> Files.delete(file);
            case "shrunk" -> Files.writeString(file, "short\n");
            case "grown" -> Files.writeString(file, " of the line\nand more\n", APPEND);
            default -> {}
        }

        List<String> ahead = events(split);

        assertThat(ahead.subList(0, 20)).allMatch(event -> event.endsWith("before"));
        assertThat(ahead.get(ahead.size() - 1))
                .contains(fault.equals("grown") ? "after" : "Cannot read watched:" + file);
        reading.with(FileSettings.READ_AHEAD_THREADS, 0);
        assertThat(ahead).isEqualTo(events(split));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stopsRequestsThatHang(boolean killed) throws Exception {
        write("a", 1, "first\n");
        write("gated", 100, "line\n");
        store.gate = new CountDownLatch(Integer.MAX_VALUE);

        try (RecordReader<WordOffset, Text> reader = open(reading.splits().get(0))) {
            reader.nextKeyValue();
            while (store.requestsInFlight.get() < 32) {
                Thread.sleep(1);
            }
            if (killed) {
                Thread.currentThread().interrupt();
                assertThatThrownBy(reader::nextKeyValue).hasCauseInstanceOf(InputException.class);
                Thread.currentThread().interrupt();
            }
        }

        assertThat(Thread.interrupted()).isEqualTo(killed);
        assertThat(store.opens).hasValue(1);
    }

    @Test
    void readsAsTheTasksUser() throws Exception {
        write("a", 20, "line\n");
        UserGroupInformation user = UserGroupInformation.createRemoteUser("ada");

        user.doAs((PrivilegedExceptionAction<List<String>>) reading::texts);

        try (WatchedStore used = user.doAs((PrivilegedExceptionAction<WatchedStore>)
                () -> (WatchedStore) FileSystem.get(WatchedStore.ROOT, conf))) {
            assertThat(used.threads).hasSizeGreaterThan(1);
            assertThat(used.users).containsExactly("ada");
        }
    }

    @Test
    void aJobCountsTheBytesThatOtherThreadsRead() throws Exception {
        write("a", 50, "line\n");
        Job job = reading.with(Job.COMPLETION_POLL_INTERVAL_KEY, 20).job;
        job.setInputFormatClass(BalancedCombineInputFormat.class);
        job.setOutputFormatClass(NullOutputFormat.class);
        job.setNumReduceTasks(0);
        FileSystem.clearStatistics();

        assertThat(job.waitForCompletion(false)).isTrue();
        assertThat(job.getCounters()
                        .findCounter("watched", FileSystemCounter.BYTES_READ)
                        .getValue())
                .isEqualTo(250);
    }

    @Test
    void aBadSettingStopsThePlan() {
        assertThatThrownBy(reading.with(FileSettings.READ_AHEAD_THREADS, "many")::splits)
                .hasMessage(FileSettings.READ_AHEAD_THREADS + " is 'many', but must be a whole number.");
    }

    private void write(String prefix, int files, String text) throws IOException {
        for (int file = 0; file < files; file++) {
            Files.writeString(directory.resolve(prefix + file), text);
        }
    }

    private static void zip(Path file, String text) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("member"));
            zip.write(text.getBytes(UTF_8));
        }
    }

    private static List<String> sorted(List<Reading.Line> lines) {
        return lines.stream()
                .map(line -> line.path().substring(line.path().indexOf(':')) + " " + line.offset() + " " + line.text())
                .sorted()
                .toList();
    }

    private RecordReader<WordOffset, Text> open(InputSplit split) throws IOException, InterruptedException {
        TaskAttemptContext task = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        RecordReader<WordOffset, Text> reader = new BalancedCombineInputFormat().createRecordReader(split, task);
        reader.initialize(split, task);
        return reader;
    }

    /** What a mapper sees, in order, and then the failure. */
    private List<String> events(InputSplit split) throws InterruptedException {
        List<String> events = new ArrayList<>();
        try (RecordReader<WordOffset, Text> reader = open(split)) {
            while (reader.nextKeyValue()) {
                assertThat(conf.get(MRJobConfig.MAP_INPUT_FILE))
                        .isEqualTo(reader.getCurrentKey().path());
                events.add(reader.getCurrentKey() + " " + reader.getCurrentValue());
            }
        } catch (IOException | RuntimeException e) {
            events.add(e.toString());
        }
        return events;
    }
}
