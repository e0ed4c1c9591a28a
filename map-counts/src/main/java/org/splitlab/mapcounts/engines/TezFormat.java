package org.splitlab.mapcounts.engines;

import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.count;
import static org.splitlab.mapcounts.engines.TezSettings.SPLIT_COUNT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.SourceSlots;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** The tasks into which Tez 0.10.5 groups the real splits of a file format's own InputFormat. */
public final class TezFormat extends EngineFormat {
    private final Function<FileKind, FileFormat> formatOfKind;

    public TezFormat(Function<FileKind, FileFormat> formatOfKind) {
        super(
                "tez",
                "org.apache.tez.mapreduce.grouper.TezSplitGrouper",
                Set.of(FileKind.TEXT, FileKind.SEQUENCE, FileKind.AVRO, FileKind.PARQUET, FileKind.ORC),
                Setting.SLOTS,
                TezSettings.WAVES,
                TezSettings.MIN_SIZE,
                TezSettings.MAX_SIZE,
                SPLIT_COUNT,
                TezSettings.BY_LENGTH,
                TezSettings.BY_COUNT,
                TezSettings.RACK_REDUCTION,
                TezSettings.NODE_LOCAL_ONLY,
                TezSettings.REPEATABLE,
                Setting.MIN_SIZE,
                Setting.MAX_SIZE,
                Setting.RECURSIVE,
                Setting.IGNORE_SUBDIRECTORIES,
                new Setting(ParquetInputFormat.SPLIT_FILES, "true", false));
        this.formatOfKind = formatOfKind;
    }

    @Override
    public String taskNoun() {
        return "task";
    }

    private FileFormat wrapped(Listing listing) {
        return formatOfKind.apply(kindToRead(listing.kinds()));
    }

    @Override
    protected void prepare(FileSource source, Configuration conf) throws IOException {
        SourceSlots.resolve(source, conf);
        if (!Defaults.isGiven(conf, Setting.RECURSIVE.key())
                && !conf.getBoolean(Setting.IGNORE_SUBDIRECTORIES.key(), false)) {
            conf.set(Setting.RECURSIVE.key(), "true", "as under Hive");
        }
        prepareAs(wrapped(source.listing()), source, conf);
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        TezSettings settings = TezSettings.read(job.getConfiguration());
        FileFormat wrapped = wrapped(listing);
        Splits made = splitsOf(wrapped, listing, job);
        List<Task> original = new ArrayList<>(made.splits().size());
        for (InputSplit each : made.splits()) {
            FileSplit split = (FileSplit) each;
            original.add(new Task(split.getLength(), List.of(split), List.of(split.getLocations()), ""));
        }
        List<Step> steps = new ArrayList<>();
        steps.add(note(
                "Tez starts from the {} of the format " + wrapped.label() + ".",
                count(original.size(), "original split")));
        List<Task> tasks = original.isEmpty() ? original : group(original, listing, settings, steps);
        // The wrapped format's other steps would count our tasks as its maps.
        return Task.asSplits(tasks, plan -> Stream.concat(
                        made.steps().apply(plan).stream().filter(Step.Formula.class::isInstance), steps.stream())
                .toList());
    }

    private static List<Task> group(List<Task> original, Listing listing, TezSettings settings, List<Step> steps)
            throws PlanningException {
        long desired = TezDesiredSplits.of(original, settings, steps);
        if (desired == 0 || desired >= original.size()) {
            steps.add(note(
                    (desired == 0 ? "With no number desired," : "That is no fewer than the original splits, so")
                            + " Tez groups nothing, and each split is a task: {}.",
                    count(original.size(), "task")));
            return original;
        }
        if (!settings.byLength() && !settings.byCount()) {
            throw new PlanningException("Tez needs " + TezSettings.BY_LENGTH.key() + " or " + TezSettings.BY_COUNT.key()
                    + " to be true, and both are false.");
        }
        return new TezGrouping(original, settings, steps).group((int) desired, listing.files());
    }

    @Override
    protected List<FileParts> fileParts(Listing listing, Configuration conf) {
        return filePartsOf(wrapped(listing), listing, conf);
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(
                SearchRange.splitSizes(
                        inputSize,
                        wantedMaps,
                        size -> List.of(TezSettings.MIN_SIZE.at(size), TezSettings.MAX_SIZE.at(size))),
                new SearchRange(1, wantedMaps, 4L * wantedMaps, true, count -> List.of(SPLIT_COUNT.at(count))),
                // Tez only ever joins splits, so more tasks need smaller ones.
                SearchRange.splitSizes(
                        inputSize,
                        wantedMaps,
                        size -> List.of(
                                SPLIT_COUNT.at(wantedMaps), Setting.MIN_SIZE.at(size), Setting.MAX_SIZE.at(size))));
    }

    @Override
    public String whyNoFewerMaps() {
        return "A group holds the splits of one node or of one rack, and a rack's groups are smaller.";
    }
}
