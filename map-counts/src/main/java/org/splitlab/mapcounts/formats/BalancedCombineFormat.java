package org.splitlab.mapcounts.formats;

import static org.splitlab.mapcounts.Setting.EXACT_OFFSETS;
import static org.splitlab.mapcounts.Setting.MAX_SIZE;
import static org.splitlab.mapcounts.Setting.SLOTS;
import static org.splitlab.mapcounts.Setting.WANTED_MAPS;
import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.aboutBytes;
import static org.splitlab.mapcounts.Value.bytes;
import static org.splitlab.mapcounts.Value.count;
import static org.splitlab.mapcounts.Value.number;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.SplitPlan;
import org.splitlab.formats.files.SplitPlan.MapCount;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.files.packing.Slots;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.formats.yarn.Uber;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SourceSlots;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;
import org.splitlab.messages.ByteSize;

/** Our {@link BalancedCombineInputFormat}, as {@code wordcount} uses it. */
final class BalancedCombineFormat extends FileFormat {
    BalancedCombineFormat() {
        super(
                "combine-balanced",
                "org.splitlab.formats.files.BalancedCombineInputFormat",
                WANTED_MAPS,
                MAX_SIZE,
                Setting.MIN_PER_NODE,
                Setting.MIN_PER_RACK,
                SLOTS,
                EXACT_OFFSETS,
                Setting.ENCODING,
                Setting.RECORD_DELIMITER);
    }

    /** It checks its own settings and limits, and reads subdirectories and mount points. */
    @Override
    protected void prepare(FileSource source, Configuration conf) throws IOException {
        JobSettings.copyJobMaps(conf, WANTED_MAPS.key(), SettingSource::isGivenForThisRun);
        if (conf.get(EXACT_OFFSETS.key()) == null) {
            conf.set(EXACT_OFFSETS.key(), "false", "as in wordcount");
        }
        SourceSlots.resolve(source, conf);
    }

    @Override
    public void setDefaultsOfOwnJob(Configuration conf) {
        if (conf.get(EXACT_OFFSETS.key()) == null) {
            conf.set(EXACT_OFFSETS.key(), "true", "the format's default");
        }
        conf.setIfUnset(FileSettings.UBER, "false");
    }

    @Override
    public boolean plansForUber(Source input, long work, Configuration conf) throws IOException {
        return Uber.suitsInput(conf, input.size(), work);
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        SplitPlan planned = new BalancedCombineInputFormat() {
            /** It finds the unsplittable files itself, but for those of a codec that this machine lacks. */
            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return listing.isSplittable(file);
            }
        }.plan(job, listing.files());
        Slots slots = Slots.given(job.getConfiguration()).orElseThrow();
        Iterator<SplitPlan.PlannedSplit> inOrder = planned.splits().iterator();
        return new Splits(
                planned.inputSplits(),
                plan -> steps(plan, planned.count(), slots, job.getConfiguration()),
                (size, chunks, hosts) -> switch (inOrder.next().placement()) {
                    case NODE -> Split.NODE_PASS;
                    case RACK -> Split.RACK_PASS;
                    case ANYWHERE -> Split.FINAL_PASS;
                });
    }

    private static List<Step> steps(Plan plan, MapCount target, Slots slots, Configuration conf) {
        return List.of(
                note("It plans for {} (" + slots.origin() + ").", count(slots.count(), "slot")),
                note(
                        "The work is {}: each file's size, times 3 for Snappy and LZ4, 32 for bzip2, and 6 for gzip "
                                + "and other codecs, plus a cost for opening it. Empty files are dropped.",
                        aboutBytes(target.work())),
                targetStep(target, conf),
                note("Each map is assigned a node and an equal share of the work, and splittable files are "
                        + "split to fit. It takes data from its node first, then from its rack, then from anywhere."),
                new Step.SplitsByKind(List.of(
                        count(plan.splitsFrom(Split.NODE_PASS), "node-local"),
                        count(plan.splitsFrom(Split.RACK_PASS), "rack-local"),
                        count(plan.splitsFrom(Split.FINAL_PASS), "off-rack"))));
    }

    private static Step targetStep(MapCount target, Configuration conf) {
        Value maps = count(target.maps(), "map");
        Value work = aboutBytes(target.work());
        Value slots = number(target.slots());
        return switch (target.reason()) {
            case MAX_SPLIT_SIZE ->
                note(
                        "It aims for {}, the fewest that keep each split within maxsize = {}.",
                        maps,
                        bytes(conf.getLongBytes(MAX_SIZE.key(), 0)));
            case REQUESTED -> note("It aims for {}, as requested.", maps);
            case UBER ->
                note(
                        "It aims for {}: with at most {} of work, wordcount runs as an uber job, inside its application"
                                + " master. That is quicker than to start containers.",
                        maps,
                        bytes(Uber.MAX_WORK));
            case LITTLE_WORK ->
                note(
                        "That is too little to fill {}, so it aims for ceil(work / {}) = {}.",
                        count(target.slots(), "slot"),
                        bytes(MapCount.MIN_WORK_PER_MAP),
                        maps);
            case AROUND_LARGE_FILES ->
                note(
                        "It aims for {}: one for each file that is not splittable and is larger than an equal "
                                + "share, and as many as the remaining work needs.",
                        maps);
            case FILLS_SLOTS ->
                formula(
                        "maps",
                        number(target.maps()),
                        "{slots} x ceil({work} / ({slots} x " + ByteSize.format(MapCount.MAX_WORK_PER_MAP) + "))",
                        slots,
                        work,
                        slots);
        };
    }

    /** It knows more suffixes than Hadoop does. */
    @Override
    protected List<FileParts> fileParts(Listing listing, Configuration conf) {
        Codecs codecs = new Codecs(conf);
        boolean exactOffsets = conf.getBoolean(EXACT_OFFSETS.key(), true);
        List<FileParts> whole = new ArrayList<>();
        for (LocatedFileStatus file : listing.files()) {
            Path path = file.getPath();
            if (!listing.isSplittable(path) || !codecs.isSplittable(path)) {
                whole.add(listing.unsplittable(file)
                        .orElseGet(() -> FileParts.unsplittable(file, "its archive or codec")));
            } else if (exactOffsets && codecs.of(path).isPresent()) {
                whole.add(FileParts.unsplittable(file, "under " + EXACT_OFFSETS.key() + ", bzip2"));
            }
        }
        return whole;
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(SearchRange.exactly(MAX_SIZE.at(0), WANTED_MAPS.at(wantedMaps)));
    }
}
