package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link StagedOutput} where a rename is a copy. */
class StoreOutputTest {
    private static final Map<String, String> OLD =
            Map.of("_SUCCESS", "count\nold", "part-r-00000", "old 0", "part-r-00001", "old 1");
    private static final Map<String, String> NEW =
            Map.of("_SUCCESS", "count\n", "part-r-00001", "new 1", "part-r-00002", "new 2");
    private static final String SET_ASIDE = "/data/.splitlab-replacing-out/old";

    private final Configuration conf = new Configuration(false);
    private final Path output = new Path("s3a://" + UUID.randomUUID() + "/data/out");
    private CopyingFileSystem store;
    private Faults faults;

    @BeforeEach
    void connect() throws IOException {
        conf.setClass("fs.s3a.impl", CopyingFileSystem.class, FileSystem.class);
        store = (CopyingFileSystem) output.getFileSystem(conf);
        faults = new Faults(store, output.getParent().toString());
    }

    @AfterEach
    void disconnect() throws IOException {
        for (File lock : faults.localLocks()) {
            assertThat(lock.delete()).isTrue();
        }
        store.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aKillAtAnyWriteAndAnotherWhileItIsUndoneLoseNothing(boolean replaces) throws IOException {
        Map<String, String> earlier = replaces ? OLD : Map.of();
        int first = 0;
        for (boolean killed = true; killed; first++) {
            boolean killedAgain = true;
            for (int second = 0; killedAgain; second++) {
                begin(earlier);
                killed = faults.killAt(first, this::replace);
                assertNothingIsLost(earlier);
                boolean published = store.files("/data/out").equals(NEW);

                killedAgain = faults.killAt(
                        second, () -> open(output.suffix("-other")).close());
                assertNothingIsLost(earlier);

                open(output.suffix("-other")).close();
                assertThat(store.files("/data/out")).isEqualTo(published ? NEW : earlier);
                assertNoTrace();
            }
        }
        assertThat(first).isGreaterThan(10);
        assertThat(store.files("/data/out")).isEqualTo(NEW);
    }

    @Test
    void aRunWhoseWriteFailsPutsTheEarlierOutputBackItself() throws IOException {
        int failures = 0;
        for (boolean failed = true; failed; failures++) {
            begin(OLD);
            int failing = failures;
            try {
                faults.failWrites(write -> write == failing);
                replace();
                failed = false;
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("no answer");
                assertThat(store.files("/data/out")).isEqualTo(OLD);
            }
        }
        assertThat(failures).isGreaterThan(10);
        assertThat(store.files("/data/out")).isEqualTo(NEW);
    }

    @Test
    void aRunOnAnotherMachineNamesTheEarlierFilesAndHowToGetThemBack() throws IOException {
        killWhenOnePartIsSetAside();
        for (File lock : faults.localLocks()) {
            assertThat(lock.delete()).isTrue();
        }
        String lock = store.objects.keySet().stream()
                .filter(key -> key.endsWith(".lock"))
                .findFirst()
                .orElseThrow();

        assertThatThrownBy(this::replace).hasMessageContainingAll(SET_ASIDE, lock + " and run again");
        store.objects.remove(lock);
        open(output).close();

        assertThat(store.files("/data/out")).isEqualTo(OLD);
    }

    @Test
    void whatRemainsOfAnOutputThatSomeoneDeletedGetsNoSuccess() throws IOException {
        killWhenOnePartIsSetAside();
        store.delete(output, true);

        open(output.suffix("-other")).close();

        assertThat(store.files("/data/out")).containsOnlyKeys("part-r-00000");
    }

    @Test
    void aReplacedOutputDoesNotComeBackOnceTheNewOneIsTakenAway() throws IOException {
        int write = 0;
        do {
            begin(OLD);
            assertThat(faults.killAt(write++, this::replace)).isTrue();
        } while (!store.files("/data/out").equals(NEW));
        store.delete(output, true);

        open(output.suffix("-other")).close();

        assertThat(store.files("/data/out")).isEmpty();
        assertNoTrace();
    }

    @Test
    void filesThatSomeoneMovedBackAreKept() throws IOException {
        killWhenOnePartIsSetAside();
        store.objects.put("/data/out/part-r-00000", store.objects.remove(SET_ASIDE + "/part-r-00000"));

        open(output).close();

        assertThat(store.files("/data/out")).isEqualTo(OLD);
    }

    @Test
    void ofTwoRunsThatPublishAtOnceOneIsRefused() throws IOException {
        begin(OLD);
        try (StagedOutput first = open(output);
                StagedOutput second = open(output)) {
            write(first, NEW);
            write(second, Map.of("part-r-00009", "other"));
            store.beforeWrite = () -> {
                if (store.files("/data/out").containsValue("new 1")) {
                    store.beforeWrite = () -> {};
                    assertThatThrownBy(second::publish).hasMessageContaining("Another run");
                    second.close();
                }
            };
            first.publish();
        }
        assertThat(store.files("/data/out")).isEqualTo(NEW);
        assertNoTrace();
    }

    private void killWhenOnePartIsSetAside() throws IOException {
        int write = 0;
        do {
            begin(OLD);
            assertThat(faults.killAt(write++, this::replace)).isTrue();
        } while (store.objects.containsKey("/data/out/part-r-00000"));
    }

    private void begin(Map<String, String> earlier) {
        store.objects.clear();
        store.objects.put("/data/", "");
        earlier.forEach((name, text) -> store.objects.put("/data/out/" + name, text));
    }

    private StagedOutput open(Path target) throws IOException {
        return StagedOutput.openSigned(conf, target, "count", true, StagedOutput.Inputs.NONE);
    }

    private void write(StagedOutput staged, Map<String, String> files) {
        String result = staged.directory().toUri().getPath();
        files.forEach((name, text) -> store.objects.put(result + "/" + name, text));
        store.objects.remove(result + "/_SUCCESS");
    }

    private void replace() throws IOException {
        try (StagedOutput staged = open(output)) {
            write(staged, NEW);
            staged.publish();
        }
    }

    private void assertNothingIsLost(Map<String, String> earlier) {
        Map<String, String> files = store.files("/data/out");
        assertThat(store.objects.keySet()).noneMatch(key -> key.endsWith("/_SUCCESS") && !key.startsWith("/data/out/"));
        if (files.containsKey("_SUCCESS")) {
            assertThat(files).isIn(earlier, NEW);
        } else {
            Map<String, String> kept = new HashMap<>(files);
            kept.putAll(store.files(SET_ASIDE));
            kept.put("_SUCCESS", OLD.get("_SUCCESS"));
            assertThat(kept.entrySet().containsAll(earlier.entrySet())).isTrue();
        }
    }

    private void assertNoTrace() {
        assertThat(store.objects.keySet()).noneMatch(key -> key.contains(".splitlab"));
    }
}
