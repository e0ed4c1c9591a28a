package org.splitlab.userjobs.local;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobContext;
import org.apache.hadoop.mapred.OutputCommitter;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.jobs.ManyTasks;

/**
 * Calls {@link ManyTasks} and then the job's own committer, of either API and for any output. Local mode takes the job's
 * committer from the connection's configuration, and each task's from the saved one, so no task sees this class.
 */
public final class RoomMakingCommitter extends OutputCommitter implements Configurable {
    private static final String COMMITTER = "mapred.output.committer.class";
    private static final String OWN_COMMITTER = "splitlab.jar.own.committer";
    private static final String OWN_API_IS_NEW = "splitlab.jar.own.new-api";

    private JobConf conf = new JobConf(false);
    private org.apache.hadoop.mapreduce.@Nullable OutputCommitter own;

    /** The configuration to connect with. */
    static JobConf installInCopyOf(Configuration job) {
        JobConf connection = new JobConf(job);
        connection.set(OWN_COMMITTER, connection.get(COMMITTER, FileOutputCommitter.class.getName()));
        connection.setBoolean(OWN_API_IS_NEW, connection.getUseNewMapper());
        connection.setOutputCommitter(RoomMakingCommitter.class);
        connection.setUseNewMapper(false);
        return connection;
    }

    @Override
    public void setConf(Configuration connection) {
        conf = new JobConf(connection);
        conf.set(COMMITTER, conf.get(OWN_COMMITTER));
        conf.setUseNewMapper(conf.getBoolean(OWN_API_IS_NEW, false));
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public void setupJob(JobContext job) throws IOException {
        own = createOwn(job.getJobID());
        ManyTasks.makeRoom(job);
        own.setupJob(job);
    }

    private org.apache.hadoop.mapreduce.OutputCommitter createOwn(JobID job) throws IOException {
        if (!conf.getUseNewMapper()) {
            return conf.getOutputCommitter();
        }
        TaskAttemptContextImpl task =
                new TaskAttemptContextImpl(conf, new TaskAttemptID(new TaskID(job, TaskType.MAP, 0), 0));
        try {
            return ReflectionUtils.newInstance(task.getOutputFormatClass(), conf)
                    .getOutputCommitter(task);
        } catch (ClassNotFoundException | InterruptedException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void commitJob(JobContext job) throws IOException {
        requireNonNull(own).commitJob(job);
    }

    /** Local mode aborts a killed job as failed too. */
    @Override
    public void abortJob(JobContext job, int state) throws IOException {
        if (own != null) {
            own.abortJob(job, JobStatus.State.FAILED);
        }
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext task) {
        return false;
    }

    @Override
    public void setupTask(TaskAttemptContext task) {}

    @Override
    public void commitTask(TaskAttemptContext task) {}

    @Override
    public void abortTask(TaskAttemptContext task) {}
}
