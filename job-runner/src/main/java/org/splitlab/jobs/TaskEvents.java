package org.splitlab.jobs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** How each attempt of a job's tasks ended, in the order in which they did. */
public record TaskEvents(List<TaskCompletionEvent> events) {
    private static final int EVENTS_PER_CALL = 1000;

    /** A {@code getTaskCompletionEvents} of Hadoop's. */
    public interface Pages {
        TaskCompletionEvent[] get(int first, int count) throws IOException, InterruptedException;
    }

    public static TaskEvents from(Pages pages) throws IOException, InterruptedException {
        List<TaskCompletionEvent> events = new ArrayList<>();
        boolean more = true;
        while (more) {
            more = Collections.addAll(events, pages.get(events.size(), EVENTS_PER_CALL));
        }
        return new TaskEvents(events);
    }

    public static boolean isFailure(TaskCompletionEvent event) {
        return event.getStatus() == TaskCompletionEvent.Status.FAILED
                || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED;
    }

    public Optional<TaskAttemptID> firstFailure() {
        return failures().findFirst();
    }

    public Optional<TaskAttemptID> lastFailure() {
        return failures().reduce((earlier, later) -> later);
    }

    private Stream<TaskAttemptID> failures() {
        return events.stream().filter(TaskEvents::isFailure).map(TaskCompletionEvent::getTaskAttemptId);
    }
}
