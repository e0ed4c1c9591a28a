package org.splitlab.wordcount;

import java.io.IOException;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Writes to a task's context from code that can throw only {@link IOException}. */
final class TaskOutput {
    private TaskOutput() {}

    static <K, V> void write(TaskInputOutputContext<?, ?, K, V> context, K key, V value) throws IOException {
        try {
            context.write(key, value);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("The task was stopped.", e);
        }
    }
}
