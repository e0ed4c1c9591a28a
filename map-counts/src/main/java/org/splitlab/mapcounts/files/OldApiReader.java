package org.splitlab.mapcounts.files;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The reader of an InputFormat of the old API, as one of the new. */
final class OldApiReader<K, V> extends RecordReader<K, V> {
    private final org.apache.hadoop.mapred.RecordReader<K, V> reader;
    private final K key;
    private final V value;

    /** The old API's FileSplit and CombineFileSplit are splits of both APIs. */
    OldApiReader(InputFormat<K, V> format, InputSplit split, Configuration conf) throws IOException {
        reader = format.getRecordReader((org.apache.hadoop.mapred.InputSplit) split, new JobConf(conf), Reporter.NULL);
        key = reader.createKey();
        value = reader.createValue();
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) {}

    @Override
    public boolean nextKeyValue() throws IOException {
        return reader.next(key, value);
    }

    @Override
    public K getCurrentKey() {
        return key;
    }

    @Override
    public V getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() throws IOException {
        return reader.getProgress();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
