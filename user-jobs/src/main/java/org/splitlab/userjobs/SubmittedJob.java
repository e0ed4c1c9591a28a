package org.splitlab.userjobs;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobSubmissionFiles;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.hadoop.mapreduce.split.SplitMetaInfoReader;

/**
 * A job as its driver handed it to Hadoop.
 *
 * @param splits an InputSplit of either API for each map, in the order of the maps
 */
public record SubmittedJob(JobID id, JobConf conf, List<Object> splits, Instant submitted) {
    /** Reads the job's staging directory, which is gone once the job has ended. */
    static SubmittedJob read(JobID id, Path directory, Configuration client) throws IOException {
        FileSystem fs = directory.getFileSystem(client);
        JobConf conf = new JobConf(false);
        conf.setClassLoader(client.getClassLoader());
        try (InputStream in = fs.open(JobSubmissionFiles.getJobConfPath(directory))) {
            conf.addResource(new ByteArrayInputStream(in.readAllBytes()), "job.xml");
        }
        List<Object> splits = new ArrayList<>();
        SerializationFactory serializations = new SerializationFactory(conf);
        try (FSDataInputStream in = fs.open(JobSubmissionFiles.getJobSplitFile(directory))) {
            for (TaskSplitMetaInfo split : SplitMetaInfoReader.readSplitMetaInfo(id, fs, conf, directory)) {
                in.seek(split.getStartOffset());
                splits.add(readSplit(conf.getClassByName(Text.readString(in)), in, serializations));
            }
        } catch (ClassNotFoundException | IOException | RuntimeException unreadable) {
            // The map that reads this split will fail, and say why.
        }
        return new SubmittedJob(id, conf, splits, Instant.now());
    }

    private static <T> T readSplit(Class<T> type, InputStream in, SerializationFactory serializations)
            throws IOException {
        Deserializer<T> deserializer = serializations.getDeserializer(type);
        deserializer.open(in);
        return deserializer.deserialize(null);
    }

    public int maps() {
        return conf.getNumMapTasks();
    }

    public int reduces() {
        return conf.getNumReduceTasks();
    }
}
