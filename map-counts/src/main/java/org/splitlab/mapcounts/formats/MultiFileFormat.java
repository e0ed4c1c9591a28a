package org.splitlab.mapcounts.formats;

import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.count;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MultiFileInputFormat;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.JobContext;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** The old API's {@code MultiFileInputFormat}, which groups whole files. Hadoop gives it no reader. */
final class MultiFileFormat extends FileFormat {
    MultiFileFormat() {
        super("multifile-old", "org.apache.hadoop.mapred.MultiFileInputFormat", Setting.JOB_MAPS, Setting.RECURSIVE);
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        MultiFileInputFormat<Void, Void> format = new MultiFileInputFormat<>() {
            @Override
            protected FileStatus[] listStatus(JobConf conf) {
                return listing.listStatus(conf).toArray(new FileStatus[0]);
            }

            @Override
            public RecordReader<Void, Void> getRecordReader(InputSplit split, JobConf conf, Reporter reporter) {
                throw new UnsupportedOperationException("It only plans");
            }
        };
        JobConf conf = (JobConf) job.getConfiguration();
        return new Splits(
                Splits.fromOldApi(format.getSplits(conf, conf.getNumMapTasks())),
                plan -> List.of(
                        OldTextFormat.goalSizeFormula(listing, conf),
                        note("No file is split. Each map takes the next whole files, at least one, until the "
                                + "first n maps together hold n times the goal size."),
                        note(
                                "That groups {} into {}.",
                                count(listing.listStatus(conf).size(), "file"),
                                count(plan.maps(), "map"))));
    }

    @Override
    protected String readerClassName() {
        return Formats.COMBINE.className();
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(SearchRange.requestedMaps(wantedMaps));
    }

    @Override
    public String whyNoMoreMaps() {
        return "It never splits a file, so it makes at most one map for each.";
    }

    /** Under some numbers of maps, its rounding drops the last files. */
    @Override
    public boolean losesInputUnderSomeSettings() {
        return true;
    }
}
