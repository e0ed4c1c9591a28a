package com.shop;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** InputFormats as users write them. */
public final class OwnFormats {
    private OwnFormats() {}

    public static class Packer extends CombineTextInputFormat {
        public Packer() {
            setMaxSplitSize(200);
        }
    }

    public static class WholeFiles extends TextInputFormat {
        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            return false;
        }
    }

    public static class SplitsAnything extends TextInputFormat {
        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            return true;
        }
    }

    public static class OldWithFloor extends org.apache.hadoop.mapred.TextInputFormat {
        public OldWithFloor() {
            setMinSplitSize(50);
        }
    }

    /** Reads its own setting from a copy of the configuration, and sets Hadoop's from it. */
    public static class Kilobytes extends TextInputFormat {
        @Override
        public List<InputSplit> getSplits(JobContext job) throws IOException {
            long kilobytes = new Configuration(job.getConfiguration()).getLong("shop.split.kb", 64);
            setMaxInputSplitSize((Job) job, kilobytes << 10);
            return super.getSplits(job);
        }
    }

    /** Hides the failure to read a header. */
    public static class Sniffer extends TextInputFormat {
        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            try (InputStream in = file.getFileSystem(job.getConfiguration()).open(file)) {
                return in.read() != '#';
            } catch (IOException e) {
                return false;
            }
        }
    }

    public static class Broken extends TextInputFormat {
        @Override
        public List<InputSplit> getSplits(JobContext job) {
            throw new IllegalStateException(
                    "No index for " + job.getConfiguration().get("shop.password"));
        }
    }

    /** Reads no files. */
    public static class Orders extends InputFormat<Void, Void> {
        @Override
        public List<InputSplit> getSplits(JobContext job) {
            Configuration conf = job.getConfiguration();
            if (conf.get("shop.url") != null) {
                System.out.println("Logging in" + (conf.get("shop.password") == null ? "" : " with a password"));
            }
            int batch = conf.getInt("shop.batch", 250);
            List<InputSplit> splits = new ArrayList<>();
            for (int first = 0; first < 1000; first += batch) {
                splits.add(new Batch(first));
            }
            return splits;
        }

        @Override
        public RecordReader<Void, Void> createRecordReader(InputSplit split, TaskAttemptContext task) {
            throw new UnsupportedOperationException();
        }
    }

    /** One of its settings divides the rows, and the other says how many there are. */
    public static class Generated extends Orders {
        @Override
        public List<InputSplit> getSplits(JobContext job) {
            int rows = job.getConfiguration().getInt("shop.rows", 1000);
            int maps = job.getConfiguration().getInt("shop.maps.per.100.rows", 1) * rows / 100;
            return Collections.nCopies(maps, new DBInputFormat.DBInputSplit(0, rows / Math.max(1, maps)));
        }
    }

    public static class Exits extends Orders {
        @Override
        @SuppressWarnings("SystemExitOutsideMain")
        public List<InputSplit> getSplits(JobContext job) {
            System.exit(0);
            return List.of();
        }
    }

    static final class Batch extends InputSplit {
        final int first;

        Batch(int first) {
            this.first = first;
        }

        @Override
        public long getLength() {
            return 0;
        }

        @Override
        public String[] getLocations() {
            return new String[0];
        }
    }
}
