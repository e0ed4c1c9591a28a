package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link StagedOutput#openAll}, where a rename is a copy and where it is one step. */
class JointOutputsTest {
    private static final Map<String, String> OLD = Map.of(
            "a/_SUCCESS",
            "",
            "a/part-m-00000",
            "old",
            "a/part-m-00001",
            "old",
            "c/_SUCCESS",
            "",
            "c/part-m-00000",
            "old",
            "other/000000_0",
            "kept");
    private static final Map<String, String> NEW = Map.of(
            "a/_SUCCESS",
            "",
            "a/part-m-00000",
            "new",
            "b/_SUCCESS",
            "",
            "b/part-m-00000",
            "new",
            "c/_SUCCESS",
            "",
            "c/part-m-00000",
            "new",
            "other/000000_0",
            "kept");
    private static final List<String> NAMES = List.of("a", "b", "c");

    private final Configuration conf = new Configuration(false);
    private final String directory = "/" + UUID.randomUUID();
    private Path warehouse;
    private CopyingFileSystem store;
    private Faults faults;

    private void connect(String scheme) throws IOException {
        conf.setClass("fs." + scheme + ".impl", CopyingFileSystem.class, FileSystem.class);
        warehouse = new Path(scheme + "://" + UUID.randomUUID() + directory);
        store = (CopyingFileSystem) warehouse.getFileSystem(conf);
        faults = new Faults(store, scheme.equals("s3a") ? warehouse.toString() : directory);
        begin();
    }

    @ParameterizedTest
    @ValueSource(strings = {"s3a", "renaming"})
    void aKillAtAnyWriteAndAnotherWhileItIsUndoneLeaveAllOrNone(String scheme) throws IOException {
        connect(scheme);
        Random random = new Random(1);
        int write = 0;
        for (boolean killed = true; killed; write++) {
            begin();
            killed = faults.killAt(write, this::replace);
            assertThat(visible().values())
                    .as("write %d", write)
                    .matches(texts -> !texts.containsAll(List.of("old", "new")));
            faults.killAt(random.nextInt(20), this::runBeside);
            runBeside();

            assertThat(store.files(directory)).as("write %d", write).isIn(OLD, NEW);
            assertThat(store.objects.keySet()).noneMatch(key -> key.contains(".splitlab"));
        }
        assertThat(write).isGreaterThan(20);
        assertThat(store.files(directory)).isEqualTo(NEW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"s3a", "renaming"})
    void aRunWhoseLastMoveFailsPublishesNothing(String scheme) throws IOException {
        connect(scheme);
        store.beforeWrite = () -> {
            if (visible().containsKey("b/_SUCCESS")) {
                store.beforeWrite = () -> {};
                throw new IOException("no answer");
            }
        };

        assertThatThrownBy(this::replace).hasMessageContainingAll(directory + "/c", "no answer");
        assertThat(store.files(directory)).isEqualTo(OLD);
    }

    @Test
    void ofTwoRunsThatPublishAtOnceOneIsRefused() throws IOException {
        connect("renaming");
        try (StagedOutput second = stage("other")) {
            store.beforeWrite = () -> {
                if (visible().containsValue("new")) {
                    store.beforeWrite = () -> {};
                    assertThatThrownBy(second::publish).hasMessageContaining("Another run");
                }
            };
            replace();
        }
        assertThat(store.files(directory)).isEqualTo(NEW);
    }

    @Test
    void aDriverThatRunsOnAfterCtrlCChangesNothing() throws IOException {
        connect("renaming");
        StagedOutput staged = stage("new");
        staged.close();

        assertThatThrownBy(staged::publish).hasMessage("Stopped.");
        assertThat(store.files(directory)).isEqualTo(OLD);
    }

    private void begin() {
        store.objects.clear();
        OLD.forEach((name, text) -> store.objects.put(directory + "/" + name, text));
    }

    private Map<String, String> visible() {
        Map<String, String> files = store.files(directory);
        files.keySet().removeIf(name -> name.startsWith("."));
        return files;
    }

    private StagedOutput stage(String text) throws IOException {
        StagedOutput staged = StagedOutput.openAll(conf, warehouse, NAMES, true);
        String result = staged.directory().toUri().getPath();
        store.objects.put(result + "/", "");
        NAMES.forEach(name -> store.objects.put(result + "/" + name + "/part-m-00000", text));
        return staged;
    }

    private void replace() throws IOException {
        try (StagedOutput staged = stage("new")) {
            staged.publish();
        }
    }

    /** Any run that writes to the same directory tidies up after a killed one. */
    private void runBeside() throws IOException {
        StagedOutput.open(conf, new Path(warehouse, "single"), false, StagedOutput.Inputs.NONE)
                .close();
    }
}
