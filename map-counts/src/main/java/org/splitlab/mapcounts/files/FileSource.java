package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.FileCut;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.reference.ReferenceWordCount;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.splitlab.wordcount.TextInput;

/** Files, real or simulated. */
public final class FileSource implements Source {
    private final Listing listing;
    private final String place;
    private final OptionalInt simulatedNodes;

    private FileSource(Listing listing, String place, OptionalInt simulatedNodes) {
        this.listing = listing;
        this.place = place;
        this.simulatedNodes = simulatedNodes;
    }

    public static FileSource real(Listing listing) {
        return new FileSource(listing, "", OptionalInt.empty());
    }

    public static FileSource simulated(Listing listing, int nodes, int racks) {
        String place = ", simulated on " + Numbers.count(nodes, "node") + " in " + Numbers.count(racks, "rack");
        return new FileSource(listing, place, OptionalInt.of(nodes));
    }

    @Override
    public List<LocatedFileStatus> files() {
        return listing.files();
    }

    @Override
    public String description() {
        return Numbers.count(files().size(), "file") + ", " + ByteSize.format(size()) + place;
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
        return simulatedNodes.isEmpty();
    }

    @Override
    public FileSource sorted() {
        return new FileSource(listing.sorted(), place, simulatedNodes);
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
    public OutputDigest unsplitAnswer(Configuration conf) throws IOException, InterruptedException {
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
            throw new PlanningException("It plans by reading lines, and simulated files hold no data.");
        }
        return new FilePlanner(format, listing, completed(format, conf));
    }

    /** Adds the settings that follow from the source or from other settings, where they aren't given. */
    private Configuration completed(Format format, Configuration given) {
        Configuration conf = new JobConf(given);
        BuiltInCodecs.dropAbsent(conf);
        if (format != Format.COMBINE_BALANCED) {
            if (listing.isRecursive() && !Defaults.isGiven(conf, Setting.RECURSIVE.key())) {
                conf.set(Setting.RECURSIVE.key(), "true", "the listing's subdirectories");
            }
            return conf;
        }
        TextInput.adoptJobMaps(conf);
        if (conf.get(Setting.EXACT_OFFSETS.key()) == null) {
            conf.set(Setting.EXACT_OFFSETS.key(), "false", "as in wordcount");
        }
        // It would count this machine's cores, and a simulated plan must be the same everywhere.
        if (conf.get(Setting.SLOTS.key()) == null && simulatedNodes.isPresent()) {
            conf.set(Setting.SLOTS.key(), Integer.toString(simulatedNodes.getAsInt()), "one for each simulated node");
        }
        return conf;
    }

    private void requireData() {
        if (!runnable()) {
            throw new UsageException("Simulated files hold no data, so no job can run on them. "
                    + "Give real files; 'splitlab generate text' makes some.");
        }
    }
}
