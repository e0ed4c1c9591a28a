package org.splitlab.mapcounts.formats;

import java.io.IOException;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.Listing;

/** {@code ParquetInputFormat}, which reads subdirectories whatever the settings. */
final class ParquetFormat extends RecordFormat {
    private static final Setting SPLIT_FILES = new Setting(ParquetInputFormat.SPLIT_FILES, "true", false);

    ParquetFormat() {
        super(
                FileKind.PARQUET,
                "org.apache.parquet.hadoop.ParquetInputFormat",
                Setting.MIN_SIZE,
                Setting.MAX_SIZE,
                SPLIT_FILES);
    }

    @Override
    protected void prepare(FileSource source, Configuration conf) throws IOException {
        if (!conf.getBoolean(ParquetInputFormat.TASK_SIDE_METADATA, true)) {
            throw new PlanningException(ParquetInputFormat.TASK_SIDE_METADATA + " is false, which Parquet has "
                    + "deprecated. Drop that setting, or name the InputFormat's class as the format.");
        }
        SettingSource.setAsDefault(conf, Setting.RECURSIVE.key(), "true");
        super.prepare(source, conf);
    }

    @Override
    List<InputSplit> inputSplits(Listing listing, JobContext job) throws IOException {
        return new ParquetInputFormat<>() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(job.getConfiguration());
            }
        }.getSplits(job);
    }

    @Override
    protected LongUnaryOperator splitSize(Listing listing, Configuration conf) {
        return conf.getBoolean(SPLIT_FILES.key(), true) ? super.splitSize(listing, conf) : blockSize -> Long.MAX_VALUE;
    }

    @Override
    String readersRule() {
        return "A map reads the row groups whose midpoints lie in its split.";
    }
}
