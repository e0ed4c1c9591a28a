package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.MapCount;
import org.splitlab.formats.files.SplitPlan;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.Causes;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Words;

/** Asks one file format for its splits under one configuration. */
final class FilePlanner {
    private static final String DESCEND = " To read subdirectories, add -D " + Setting.RECURSIVE.key() + "=true";

    private final Format format;
    private final Listing listing;
    private final JobConf conf;
    private final JobContext job;
    private @Nullable SplitPlan balanced;

    FilePlanner(Format format, Listing listing, Configuration given) {
        this.format = format;
        this.listing = listing;
        this.conf = new JobConf(given);
        this.job = new JobContextImpl(conf, new JobID());
    }

    Format format() {
        return format;
    }

    /** The format's own splits. Those of the old API are recast as the new API's, so that one job can read them all. */
    List<InputSplit> splits() throws PlanningException {
        checkRequest();
        try {
            return ask(new ListedFormats(listing));
        } catch (PlanningException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new PlanningException(Causes.describe(e).replaceFirst("\\.?$", ".") + subdirectoryRemedy(), e);
        }
    }

    private void checkRequest() throws PlanningException {
        if (format != Format.COMBINE_BALANCED) {
            for (Setting setting : format.settings()) {
                setting.check(conf);
            }
            List<Path> links = listing.mountPoints(conf);
            if (!links.isEmpty()) {
                throw new PlanningException("It takes a viewfs mount point for an empty file, and misses what is in "
                        + Words.some(links, FileNames::show) + ". Name each mount point as an input.");
            }
        }
        if (CutRules.exist(format)) {
            Setting culprit = format == Format.TEXT_OLD ? Setting.MIN_SIZE : Setting.MAX_SIZE;
            Limits.checkSplits(new CutRules(format, listing, conf).roughCount(), "Raise " + culprit.key() + ".");
        }
    }

    private List<InputSplit> ask(ListedFormats formats) throws IOException {
        return switch (format) {
            case TEXT -> formats.text().getSplits(job);
            case TEXT_OLD -> recast(formats.textOld().getSplits(conf, conf.getNumMapTasks()));
            case MULTIFILE_OLD -> recast(formats.multiFileOld().getSplits(conf, conf.getNumMapTasks()));
            case NLINE -> {
                LineCount.checkSplits(listing.stockView(conf), job);
                yield formats.nLine().getSplits(job);
            }
            case COMBINE -> formats.combine().getSplits(job);
            default -> {
                balanced = formats.balanced().plan(job);
                yield balanced.splits().stream()
                        .<InputSplit>map(SplitPlan.PlannedSplit::split)
                        .toList();
            }
        };
    }

    private static List<InputSplit> recast(org.apache.hadoop.mapred.InputSplit[] splits) throws IOException {
        List<InputSplit> recast = new ArrayList<>(splits.length);
        for (org.apache.hadoop.mapred.InputSplit split : splits) {
            recast.add(
                    split instanceof org.apache.hadoop.mapred.FileSplit one
                            ? new FileSplit(one.getPath(), one.getStart(), one.getLength(), one.getLocations())
                            : new CombineFileSplit((CombineFileSplit) split));
        }
        return recast;
    }

    Plan plan() throws IOException {
        long started = System.nanoTime();
        List<InputSplit> made = splits();
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        CombinePasses passes = format == Format.COMBINE ? new CombinePasses(listing, conf) : null;
        List<Split> splits = new ArrayList<>(made.size());
        for (InputSplit split : made) {
            splits.add(
                    split instanceof FileSplit one
                            ? describe(one)
                            : describe((CombineFileSplit) split, passes, splits.size()));
        }
        return new Plan(
                format,
                splits,
                FileCoverage.of(format, splits, listing, subdirectoryRemedy()),
                Locality.share(splits),
                time);
    }

    /** The numbers behind the count of {@code combine-balanced}, once it has planned. */
    @Nullable
    MapCount balancedCount() {
        return balanced == null ? null : balanced.count();
    }

    private Split describe(FileSplit split) throws IOException {
        SplitChunk chunk = chunk(split.getPath(), split.getStart(), split.getLength());
        return new Split(split.getLength(), List.of(chunk), Arrays.asList(split.getLocations()), "", "");
    }

    private Split describe(CombineFileSplit split, @Nullable CombinePasses passes, int index) throws IOException {
        List<SplitChunk> chunks = new ArrayList<>(split.getNumPaths());
        for (int i = 0; i < split.getNumPaths(); i++) {
            chunks.add(chunk(split.getPath(i), split.getOffset(i), split.getLength(i)));
        }
        List<String> hosts = Arrays.asList(split.getLocations());
        String pass = passes == null ? "" : passes.next(split.getLength(), chunks, hosts);
        if (balanced != null) {
            pass = switch (balanced.splits().get(index).placement()) {
                case NODE -> CombinePasses.NODE;
                case RACK -> CombinePasses.RACK;
                case ANYWHERE -> CombinePasses.FINAL;
            };
        }
        return new Split(split.getLength(), chunks, hosts, pass, "");
    }

    private SplitChunk chunk(Path path, long offset, long length) throws PlanningException {
        int index = Listing.indexOf(path);
        if (index < 0) {
            throw new PlanningException(
                    "It takes the directory " + FileNames.show(path) + " for a file, and fails on it." + DESCEND);
        }
        return new SplitChunk(listing.files().get(index), offset, length);
    }

    private String subdirectoryRemedy() {
        return format != Format.COMBINE_BALANCED && listing.hasSubdirectories(conf) ? DESCEND : "";
    }
}
