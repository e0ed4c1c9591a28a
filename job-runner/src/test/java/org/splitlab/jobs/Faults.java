package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;

/**
 * Fails and kills runs at a chosen write.
 *
 * @param place the outputs' directory, as the name of a run's local lock is made from it
 */
record Faults(CopyingFileSystem store, String place) {
    AtomicInteger failWrites(IntPredicate fails) {
        AtomicInteger writes = new AtomicInteger();
        store.beforeWrite = () -> {
            if (fails.test(writes.getAndIncrement())) {
                throw new IOException("no answer");
            }
        };
        return writes;
    }

    /** Lets only so many writes through. Returns whether the run wanted more. */
    boolean killAt(int allowed, CopyingFileSystem.Hook run) throws IOException {
        AtomicInteger writes = failWrites(write -> write >= allowed);
        try {
            run.run();
        } catch (IOException e) {
            assertThat(writes).hasValueGreaterThan(allowed);
        }
        store.beforeWrite = () -> {};
        // A process leaves its own runs alone, so what this one has left gets another's name.
        for (File lock : localLocks()) {
            String name = lock.getName().replace(".lock", "");
            String dead = name.replaceFirst("\\w+(-\\d+)$", "dead$1");
            assertThat(lock.renameTo(new File(lock.getParent(), dead + ".lock")))
                    .isTrue();
            Map<String, String> before = new TreeMap<>(store.objects);
            store.objects.clear();
            before.forEach((key, text) -> store.objects.put(key.replace(name, dead), text));
        }
        return writes.get() > allowed;
    }

    File[] localLocks() {
        String prefix = ".splitlab-" + Integer.toHexString(place.hashCode());
        return new File(System.getProperty("java.io.tmpdir")).listFiles((directory, name) -> name.startsWith(prefix));
    }
}
