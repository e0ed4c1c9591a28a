package org.splitlab.formats.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.SplitPlan.MapCount;
import org.splitlab.formats.files.listing.InputListing;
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
 * <p>It needs no tuning: {@link MapCount} tells how it chooses the number of maps. It honors {@link FileSettings}, and
 * Hadoop's maximum split size and per-node and per-rack minimums.
 *
 * <p>It reads directories to any depth, skips names that begin with {@code _} or {@code .}, and reads a file once however
 * often it is named. Compressed files, tar and zip are unpacked as they are read. A fault in the input is an
 * {@link InputException} that names the file.
 */
public class BalancedCombineInputFormat extends CombineFileInputFormat<WordOffset, Text> {
    private long maxSize;
    private long minPerNode;
    private long minPerRack;

    /** The splits that {@link #getSplits} returns, with the reasons behind them. */
    public final SplitPlan plan(JobContext job) throws IOException {
        return plan(job, listStatus(job));
    }

    /** The same for files that the caller has listed already. */
    public final SplitPlan plan(JobContext job, List<? extends FileStatus> files) throws IOException {
        Configuration conf = job.getConfiguration();
        SplitRequest request = SplitRequest.read(conf, maxSize, minPerNode, minPerRack);
        ReaderSettings reader = ReaderSettings.read(conf);
        Predicate<Path> splittable = reader.splittableFiles().and(file -> isSplitable(job, file));
        return new SplitPlanner(conf, reader.codecs(), files).plan(request, splittable);
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        List<FileStatus> files = listStatus(job);
        // As every FileInputFormat does.
        job.getConfiguration().setLong(NUM_INPUT_FILES, files.size());
        return new ArrayList<>(plan(job, files).inputSplits());
    }

    @Override
    public RecordReader<WordOffset, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return WordOffsetRecordReader.forSplit((CombineFileSplit) split, context);
    }

    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        return new ArrayList<>(InputListing.of(job).files());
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

    /** The job counters for members of tar and zip files that this format doesn't read. */
    public enum ArchiveCounter {
        /** Members with a name in their path that starts with {@code _} or {@code .}, below the archived directory. */
        HIDDEN_MEMBERS,
        /** Members with no bytes of their own. A link's target is read under its own name, if it is in the archive. */
        LINKS_AND_DEVICES
    }
}
