package org.splitlab.formats.yarn;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.jspecify.annotations.Nullable;

/** A queue in the scheduler's tree. */
record Queue(String path, QueueInfo info, @Nullable Queue parent) {
    static final String ROOT = "root";

    /** The queue of this full path, or of a path that leaves out its first parents. */
    Optional<Queue> find(String name) {
        return withDescendants()
                .filter(queue -> queue.path.equals(name) || queue.path.equals(path + "." + name))
                .findFirst()
                .or(() -> withDescendants()
                        .filter(queue -> queue.path.endsWith("." + name))
                        .findFirst());
    }

    /** The queue, or else the one that it would be created under. */
    Queue nearest(String name) {
        return find(name)
                .orElseGet(() -> name.contains(".") ? nearest(StringUtils.substringBeforeLast(name, ".")) : this);
    }

    Stream<Queue> withAncestors() {
        return Stream.iterate(this, Objects::nonNull, Queue::parent);
    }

    private Stream<Queue> withDescendants() {
        // The Fair Scheduler names a queue by its full path, and the Capacity Scheduler by the last part.
        return Stream.concat(
                Stream.of(this),
                info.getChildQueues().stream()
                        .map(child ->
                                new Queue(path + "." + child.getQueueName().replaceFirst(".*\\.", ""), child, this))
                        .flatMap(Queue::withDescendants));
    }
}
