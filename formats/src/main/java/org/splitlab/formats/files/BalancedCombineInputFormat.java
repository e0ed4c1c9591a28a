package org.splitlab.formats.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.formats.files.listing.InputPaths;
import org.splitlab.formats.files.listing.InputSummary;
import org.splitlab.formats.files.packing.SplitPlanner;
import org.splitlab.formats.files.packing.SplitRequest;
import org.splitlab.formats.files.reading.ReaderSettings;
import org.splitlab.formats.files.reading.WordOffsetRecordReader;

/**
 * {@code combine-balanced}: packs files of any number and size into splits of even cost, and reads them as lines of
 * UTF-8 keyed by {@link WordOffset}.
 *
 * <pre>{@code
 * job.setInputFormatClass(BalancedCombineInputFormat.class);
 * FileInputFormat.addInputPath(job, new Path("books"));
 * }</pre>
 *
 * <p>It needs no tuning: {@link MapCount} tells how it chooses the number of maps. It honours {@link FileSettings}, and
 * Hadoop's maximum split size and per-node and per-rack minimums. {@link InputListing} tells which files it reads.
 */
public class BalancedCombineInputFormat extends CombineFileInputFormat<WordOffset, Text> {
    private long maxSize;
    private long minPerNode;
    private long minPerRack;

    /** The splits that {@link #getSplits} returns, with the reasons behind them. */
    public final SplitPlan plan(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        SplitRequest request = SplitRequest.read(conf, maxSize, minPerNode, minPerRack);
        ReaderSettings reader = ReaderSettings.read(conf);
        Codecs codecs = reader.codecs();
        boolean textIsSplittable = reader.isSplittable(reader.encoding());
        return new SplitPlanner(conf, codecs, listStatus(job))
                .plan(
                        request,
                        file -> textIsSplittable
                                && isSplitable(job, file)
                                && codecs.isSplittable(file)
                                && !(reader.exactOffsets() && codecs.typeOf(file.getName()) == FileType.BZIP2));
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        return plan(job).splits().stream()
                .map(SplitPlan.PlannedSplit::split)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    @Override
    public RecordReader<WordOffset, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new CombineFileRecordReader<>((CombineFileSplit) split, context, WordOffsetRecordReader.class);
    }

    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), InputPaths.of(job), job.getConfiguration());
        InputListing listing = InputListing.of(job);
        InputSummary.record(listing, job.getConfiguration());
        return new ArrayList<>(listing.files());
    }

    /** Override this to keep more files whole. Those that a codec or an encoding makes unsplittable stay whole anyway. */
    @Override
    protected boolean isSplitable(JobContext job, Path file) {
        return true;
    }

    @Override
    protected void setMaxSplitSize(long bytes) {
        maxSize = bytes;
    }

    @Override
    protected void setMinSplitSizeNode(long bytes) {
        minPerNode = bytes;
    }

    @Override
    protected void setMinSplitSizeRack(long bytes) {
        minPerRack = bytes;
    }

    /** Refused, since a pool that was silently ignored would mix files that the caller meant to keep apart. */
    @Override
    protected final void createPool(List<PathFilter> filters) {
        throw new UnsupportedOperationException("combine-balanced has no pools");
    }

    @Override
    protected final void createPool(PathFilter... filters) {
        createPool(List.of(filters));
    }
}
