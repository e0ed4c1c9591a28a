package org.apache.hadoop.mapreduce.v2.app.webapp;

import com.google.inject.Inject;
import com.google.inject.servlet.RequestScoped;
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
@RequestScoped
public final class App {
    final AppContext context;

    private @Nullable Job askedForJob;
    private @Nullable Task askedForTask;

    @Inject
    public App(AppContext context) {
        this.context = context;
    }

    public @Nullable Job getJob() {
        return askedForJob;
    }

    public @Nullable Task getTask() {
        return askedForTask;
    }

    void setJob(@Nullable Job job) {
        askedForJob = job;
    }

    void setTask(@Nullable Task task) {
        askedForTask = task;
    }
}
