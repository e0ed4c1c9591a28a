package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MultiFileInputFormat;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.splitlab.formats.files.BalancedCombineInputFormat;

/** The real formats, each handed the one listing and quicker look-ups. Their arithmetic is untouched. */
final class ListedFormats {
    private final Listing listing;

    ListedFormats(Listing listing) {
        this.listing = listing;
    }

    TextInputFormat text() {
        return new TextInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.stockView(job.getConfiguration());
            }

            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return listing.isSplittable(file);
            }

            @Override
            protected int getBlockIndex(BlockLocation[] blocks, long offset) {
                return Blocks.indexAt(blocks, offset);
            }
        };
    }

    org.apache.hadoop.mapred.TextInputFormat textOld() {
        return new org.apache.hadoop.mapred.TextInputFormat() {
            @Override
            protected FileStatus[] listStatus(JobConf job) {
                return listing.stockView(job).toArray(new FileStatus[0]);
            }

            @Override
            protected boolean isSplitable(FileSystem fs, Path file) {
                return listing.isSplittable(file);
            }

            @Override
            protected int getBlockIndex(BlockLocation[] blocks, long offset) {
                return Blocks.indexAt(blocks, offset);
            }
        };
    }

    MultiFileInputFormat<LongWritable, Text> multiFileOld() {
        return new MultiFileInputFormat<>() {
            @Override
            protected FileStatus[] listStatus(JobConf job) {
                return listing.stockView(job).toArray(new FileStatus[0]);
            }

            @Override
            public RecordReader<LongWritable, Text> getRecordReader(
                    org.apache.hadoop.mapred.InputSplit split, JobConf job, Reporter reporter) {
                throw new UnsupportedOperationException("Hadoop gives this format no reader; see ComparedInputFormat");
            }
        };
    }

    NLineInputFormat nLine() {
        return new NLineInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.stockView(job.getConfiguration());
            }
        };
    }

    CombineTextInputFormat combine() {
        return new CombineTextInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.stockView(job.getConfiguration());
            }

            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return listing.isSplittable(file);
            }
        };
    }

    BalancedCombineInputFormat balanced() {
        return new BalancedCombineInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return new ArrayList<>(listing.files());
            }

            /** It finds the unsplittable files itself, but for those of a codec that this machine lacks. */
            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return listing.isSplittable(file);
            }
        };
    }
}
