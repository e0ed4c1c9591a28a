package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.jobs.ByteSize;
import org.splitlab.jobs.Defaults;
import org.splitlab.jobs.Figures;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.UsageException;
import org.splitlab.mapcounts.Answer;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileCut;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.reference.ReferenceWordCount;
import org.splitlab.wordcount.TextInput;

/** Files, real or imagined. */
public final class FileSource implements Source {
    private final Listing listing;
    private final String place;
    private final OptionalInt imaginedNodes;

    private FileSource(Listing listing, String place, OptionalInt imaginedNodes) {
        this.listing = listing;
        this.place = place;
        this.imaginedNodes = imaginedNodes;
    }

    public static FileSource real(Listing listing) {
        return new FileSource(listing, "", OptionalInt.empty());
    }

    public static FileSource imagined(Listing listing, int nodes, int racks) {
        String place = ", imagined on " + Figures.count(nodes, "node") + " in " + Figures.count(racks, "rack");
        return new FileSource(listing, place, OptionalInt.of(nodes));
    }

    @Override
    public List<LocatedFileStatus> files() {
        return listing.files();
    }

    @Override
    public String description() {
        return Figures.count(files().size(), "file") + ", " + ByteSize.format(size()) + place;
    }

    @Override
    public List<String> notices() {
        return listing.notices();
    }

    @Override
    public Unit unit() {
        return Unit.BYTES;
    }

    @Override
    public long size() {
        return listing.bytes();
    }

    @Override
    public List<Format> formats() {
        return List.of(Format.TEXT, Format.TEXT_OLD, Format.MULTIFILE_OLD, Format.COMBINE, Format.COMBINE_BALANCED);
    }

    @Override
    public boolean runnable() {
        return imaginedNodes.isEmpty();
    }

    @Override
    public FileSource sorted() {
        return new FileSource(listing.sorted(), place, imaginedNodes);
    }

    @Override
    public Plan plan(Format format, Configuration conf) throws IOException {
        return planner(format, conf).plan();
    }

    @Override
    public int countMaps(Format format, Configuration conf) throws IOException {
        return planner(format, conf).splits().size();
    }

    @Override
    public Explanation explain(Format format, Configuration given) throws IOException {
        Configuration conf = completed(format, given);
        FilePlanner planner = planner(format, conf);
        Plan plan = planner.plan();
        FileSteps steps = new FileSteps(plan, listing, conf);
        if (CutRules.exist(format)) {
            CutRules rules = new CutRules(format, listing, conf);
            List<FileCut> cuts = rules.cuts();
            return Explanation.of(
                    this,
                    plan,
                    format == Format.COMBINE ? steps.combine(rules, cuts) : steps.text(rules, cuts),
                    cuts,
                    conf);
        }
        List<FileCut> unsplittable = format == Format.COMBINE_BALANCED
                ? BalancedWholeFiles.of(listing, conf)
                : files().stream()
                        .flatMap(file ->
                                listing
                                        .unsplittableCodec(file.getPath())
                                        .map(codec -> CutRules.whole(file, codec))
                                        .stream())
                        .toList();
        List<String> rule =
                switch (format) {
                    case MULTIFILE_OLD -> steps.multiFile();
                    case NLINE -> steps.nLine();
                    default -> steps.balanced(Objects.requireNonNull(planner.balancedCount()));
                };
        return Explanation.of(this, plan, rule, unsplittable, conf);
    }

    @Override
    public Run run(Format format, Configuration conf, JobProgress progress) throws IOException, InterruptedException {
        requireData();
        return WordCountRun.of(planner(format, conf), files(), completed(format, conf), progress);
    }

    @Override
    public Answer unsplitAnswer(Configuration conf) throws IOException, InterruptedException {
        requireData();
        Configuration loadable = new Configuration(conf);
        BuiltInCodecs.dropAbsent(loadable);
        return ReferenceWordCount.of(listing.roots(), loadable);
    }

    @Override
    public void close() {}

    private FilePlanner planner(Format format, Configuration conf) throws PlanningException {
        choose(List.of(format));
        if (format == Format.NLINE && !runnable()) {
            throw new PlanningException("It plans by reading lines, and imagined files hold no data.");
        }
        return new FilePlanner(format, listing, completed(format, conf));
    }

    /** Adds the settings that follow from the source or from other settings, where they aren't given. */
    private Configuration completed(Format format, Configuration given) {
        Configuration conf = new JobConf(given);
        BuiltInCodecs.dropAbsent(conf);
        if (format != Format.COMBINE_BALANCED) {
            if (listing.isRecursive() && !Defaults.isGiven(conf, Setting.RECURSIVE.key())) {
                conf.set(Setting.RECURSIVE.key(), "true", "the listing's subfolders");
            }
            return conf;
        }
        TextInput.adoptJobMaps(conf);
        if (conf.get(Setting.EXACT_OFFSETS.key()) == null) {
            conf.set(Setting.EXACT_OFFSETS.key(), "false", "as in wordcount");
        }
        // It would count this machine's cores, and an imagined plan must be the same everywhere.
        if (conf.get(Setting.SLOTS.key()) == null && imaginedNodes.isPresent()) {
            conf.set(Setting.SLOTS.key(), Integer.toString(imaginedNodes.getAsInt()), "one for each imagined node");
        }
        return conf;
    }

    private void requireData() {
        if (!runnable()) {
            throw new UsageException("Imagined files hold no data, so no job can run on them. "
                    + "Give real files; 'splitlab generate text' makes some.");
        }
    }
}
