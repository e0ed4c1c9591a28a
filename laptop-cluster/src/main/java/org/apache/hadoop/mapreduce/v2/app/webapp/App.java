package org.apache.hadoop.mapreduce.v2.app.webapp;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.job.Job;
import org.apache.hadoop.mapreduce.v2.app.job.Task;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of Hadoop's class, in which a controller tells its page which job or task was asked for. In Hadoop
 * 3.5.0 that class has no scope. So each gets its own, and a running job's pages of tasks and attempts are empty or fail.
 */
@NullMarked
@Singleton
public final class App {
    final AppContext context;

    // Not request-scoped, since Jersey reads that annotation too, and fails on it.
    private final ThreadLocal<@Nullable Job> askedForJob = new ThreadLocal<>();
    private final ThreadLocal<@Nullable Task> askedForTask = new ThreadLocal<>();

    @Inject
    public App(AppContext context) {
        this.context = context;
    }

    public @Nullable Job getJob() {
        return askedForJob.get();
    }

    public @Nullable Task getTask() {
        return askedForTask.get();
    }

    void setJob(@Nullable Job job) {
        askedForJob.set(job);
    }

    void setTask(@Nullable Task task) {
        askedForTask.set(task);
    }
}
