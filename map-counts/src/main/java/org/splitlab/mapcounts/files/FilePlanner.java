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
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.MapTotals;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;

/** Asks one file format for its splits under one configuration, and measures them. */
final class FilePlanner {
    private static final String DESCEND = " To read subdirectories, add -D " + Setting.RECURSIVE.key() + "=true";

    private final FileFormat format;
    private final Listing whole;
    private final FileKind kind;
    private final FileSource source;
    private final Listing listing;
    private final JobConf conf;

    FilePlanner(FileFormat format, Source files, Configuration given) throws IOException {
        this.format = format;
        whole = JobInput.filesOf(files).listing();
        kind = format.kindToRead(whole.kinds());
        source = format.partOf(files);
        listing = source.listing();
        if (listing.files().isEmpty() && !whole.files().isEmpty()) {
            throw new PlanningException(KindRemarks.nothingToRead(kind, whole));
        }
        conf = new JobConf(given);
        BuiltInCodecs.dropAbsent(conf);
        format.prepare(source, conf);
    }

    Splits splits() throws PlanningException {
        try {
            return format.getSplits(listing, new JobContextImpl(conf, new JobID()));
        } catch (PlanningException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            String remedy = skipsSubdirectories() ? DESCEND : "";
            throw new PlanningException(Causes.describe(e).replaceFirst("\\.?$", ".") + remedy, e);
        }
    }

    Plan plan() throws IOException {
        long started = System.nanoTime();
        return measure(splits(), started);
    }

    MapTotals count() throws IOException {
        Splits made = splits();
        int idle = listing.footers().isEmpty()
                ? 0
                : (int) describe(made).stream().filter(Split::isIdle).count();
        return new MapTotals(made.splits().size(), idle);
    }

    Explanation explain() throws IOException {
        long started = System.nanoTime();
        Splits splits = splits();
        Plan plan = measure(splits, started);
        return Explanation.of(plan, splits.steps().apply(plan), format.fileParts(listing, conf), conf);
    }

    Run run(JobProgress progress) throws IOException, InterruptedException {
        source.requireData();
        format.requireReader(conf);
        return ComparedRun.of(format.label(), format.readerClassName(), splits().splits(), source, conf, progress);
    }

    private Plan measure(Splits made, long started) throws IOException {
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        List<Split> splits = describe(made);
        Plan plan = FileCoverage.plan(
                format, splits, listing, format.bytesReadOutsideSplits(), skipsSubdirectories(), time);
        return plan.with(KindRemarks.on(kind, listing, whole));
    }

    private List<Split> describe(Splits made) throws IOException {
        Footers footers = listing.footers();
        List<Split> splits = new ArrayList<>(made.splits().size());
        try {
            for (InputSplit split : made.splits()) {
                splits.add(footers.addRows(describe(split, made.passes())));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PlanningException("Planning was interrupted.", e);
        }
        return splits;
    }

    private Split describe(InputSplit split, Splits.Passes passes) throws IOException, InterruptedException {
        String[] locations = split.getLocations();
        List<String> hosts = locations == null ? List.of() : Arrays.asList(locations);
        List<SplitChunk> chunks;
        if (split instanceof FileSplit one) {
            chunks = List.of(chunk(one.getPath(), one.getStart(), one.getLength()));
        } else if (split instanceof CombineFileSplit combined) {
            chunks = new ArrayList<>(combined.getNumPaths());
            for (int i = 0; i < combined.getNumPaths(); i++) {
                chunks.add(chunk(combined.getPath(i), combined.getOffset(i), combined.getLength(i)));
            }
        } else {
            return new Split(split.getLength(), List.of(), hosts, "", Splits.describe(split));
        }
        return new Split(split.getLength(), chunks, hosts, passes.next(split.getLength(), chunks, hosts), "");
    }

    private SplitChunk chunk(Path path, long offset, long length) throws PlanningException {
        int index = listing.find(path);
        if (index < 0) {
            String name = FileNames.show(path);
            throw new PlanningException(
                    path instanceof ListedPath
                            ? "It takes the directory " + name + " for a file, and fails on it." + DESCEND
                            : "It makes a split of " + name + ", which is no file of the input.");
        }
        return new SplitChunk(listing.allFiles().get(index), offset, length);
    }

    private boolean skipsSubdirectories() {
        return format.reads(Setting.RECURSIVE) && listing.hasSubdirectories(conf);
    }
}
