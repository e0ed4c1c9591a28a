package org.splitlab.mapcounts.formats;

import static org.splitlab.mapcounts.Step.note;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** The usual InputFormat of a file format other than text. All of them split by the rule of {@code FileInputFormat}. */
abstract class RecordFormat extends TextFormat {
    private final FileKind kind;

    RecordFormat(FileKind kind, String className) {
        this(kind, className, Setting.MIN_SIZE, Setting.MAX_SIZE, Setting.RECURSIVE, Setting.IGNORE_SUBDIRECTORIES);
    }

    RecordFormat(FileKind kind, String className, Setting... settings) {
        super(kind.label(), className, settings);
        this.kind = kind;
    }

    /** Calls the InputFormat's own {@code getSplits}. */
    abstract List<InputSplit> inputSplits(Listing listing, JobContext job) throws IOException;

    /** Which records the reader of a split takes. */
    abstract String readersRule();

    @Override
    protected final FileKind kindToRead(List<FileKind> held) {
        return kind;
    }

    /** A table's files lie in its partitions' directories, and a plan without them would be of no use. */
    @Override
    public Map<String, String> impliedSettings(Source source, Configuration conf) {
        boolean needsRecursion = reads(Setting.RECURSIVE)
                && !Defaults.isGiven(conf, Setting.RECURSIVE.key())
                && !conf.getBoolean(Setting.IGNORE_SUBDIRECTORIES.key(), false)
                && partOf(source).listing().hasSubdirectories(conf);
        return needsRecursion ? Map.of(Setting.RECURSIVE.key(), "true") : Map.of();
    }

    @Override
    protected void prepare(FileSource source, Configuration conf) throws IOException {
        impliedSettings(source, conf).forEach((key, value) -> conf.set(key, value, "the input's subdirectories"));
        super.prepare(source, conf);
    }

    @Override
    protected final Splits getSplits(Listing listing, JobContext job) throws IOException {
        return new Splits(inputSplits(listing, job), plan -> steps(plan, listing, job));
    }

    List<Step> steps(Plan plan, Listing listing, JobContext job) {
        long max = FileInputFormat.getMaxSplitSize(job);
        List<Step> steps = new ArrayList<>(steps(plan, listing, job.getConfiguration(), "maxsize", max));
        steps.add(note(readersRule()));
        if (kind.hasFooter() && listing.footers().isEmpty()) {
            steps.add(note("Simulated and listed files have no footer to read. A split that is smaller than a "
                    + kind.rowGroupNoun() + " may hold none, and its map is then idle."));
        }
        return steps;
    }

    @Override
    public final String whyNoFewerMaps() {
        return "It makes at least one map for each file. Rewrite the files as fewer and larger ones.";
    }

    @Override
    public final String whyNoMoreMaps() {
        return kind.hasFooter()
                ? "One map reads all of a " + kind.rowGroupNoun() + ". Rewrite the files with smaller ones."
                : "No setting gives more.";
    }
}
