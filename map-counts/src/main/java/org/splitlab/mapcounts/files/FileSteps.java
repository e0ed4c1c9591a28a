package org.splitlab.mapcounts.files;

import static org.splitlab.mapcounts.Words.exactBytes;
import static org.splitlab.messages.Numbers.count;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.splitlab.formats.files.MapCount;
import org.splitlab.mapcounts.FileCut;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;

/** Each file format's rule in sentences, with the numbers of one plan in them. */
record FileSteps(Plan plan, Listing listing, Configuration conf) {
    private static final int BLOCK_SIZES_SHOWN = 5;

    List<String> text(CutRules rules, List<FileCut> cuts) {
        List<String> steps = new ArrayList<>();
        boolean old = plan.format() == Format.TEXT_OLD;
        if (old) {
            steps.add("goal size = total / maps asked for = " + exactBytes(rules.total()) + " / " + Math.max(1, asked())
                    + " = " + exactBytes(rules.cap()));
        }
        String cap = rules.cap() == Long.MAX_VALUE ? "no limit" : exactBytes(rules.cap());
        cuts.stream()
                .map(cut -> cut.file().getBlockSize())
                .distinct()
                .limit(BLOCK_SIZES_SHOWN)
                .forEach(block -> steps.add("split size = max(minsize, min(" + (old ? "goal size" : "maxsize")
                        + ", block size)) = max(" + exactBytes(rules.min()) + ", min(" + cap + ", " + exactBytes(block)
                        + ")) = " + exactBytes(rules.splitSize(block))));
        steps.add("Each file is cut on its own, for as long as what is left is more than 1.1 times the split size. "
                + "No map reads two files.");
        long whole = cuts.stream().filter(cut -> cut.count() == 1).count();
        long fromCuts = cuts.stream().mapToLong(FileCut::count).sum() - whole;
        steps.add(count(whole, "whole file") + " + " + count(fromCuts, "piece") + " of "
                + count(cuts.size() - whole, "cut file") + " = " + count(whole + fromCuts, "map"));
        return steps;
    }

    List<String> multiFile() {
        List<FileStatus> files = listing.stockView(conf);
        long total = files.stream().mapToLong(FileStatus::getLen).sum();
        return List.of(
                "goal size = total / maps asked for = " + exactBytes(total) + " / " + asked() + " = "
                        + exactBytes(total / Math.max(1, asked())),
                "Files are never cut. In listing order, map number n takes whole files until n goal sizes have been "
                        + "handed out in all, and it takes at least one.",
                count(files.size(), "file") + " and " + count(asked(), "map") + " asked for give "
                        + count(plan.maps(), "map") + ".");
    }

    List<String> nLine() {
        return List.of(
                "Planning reads every file, and ends a split after each "
                        + count(conf.getInt(Setting.LINES_PER_MAP.key(), 1), "line") + " and at the file's end.",
                "It takes compressed bytes for text, and gives an empty file no map.",
                count(listing.stockView(conf).size(), "file") + " make " + count(plan.maps(), "map") + ".");
    }

    List<String> combine(CutRules rules, List<FileCut> cuts) {
        String chunks = count(cuts.stream().mapToLong(FileCut::count).sum(), "chunk");
        String max = exactBytes(rules.cap());
        boolean limited = rules.cap() > 0;
        return List.of(
                limited
                        ? "Each block is cut at maxsize = " + max + ", and a rest between one and two maxsizes is "
                                + "halved: " + chunks + ". A split closes once it reaches " + max
                                + ", so it can be nearly twice that."
                        : "No maxsize is set, so each block is one chunk (" + chunks + "), and no split is ever full.",
                "Node pass: the nodes take turns to fill splits from their own chunks. "
                        + leftovers("node", Setting.MIN_PER_NODE, " and the node has no split yet")
                        + made(CombinePasses.NODE),
                "Rack pass: the racks do the same with what remains. " + leftovers("rack", Setting.MIN_PER_RACK, "")
                        + made(CombinePasses.RACK),
                "Final pass: the rest is packed wherever it lies." + made(CombinePasses.FINAL));
    }

    List<String> balanced(MapCount aim) {
        String rule =
                switch (aim.reason()) {
                    case MAX_SPLIT_SIZE ->
                        "A maxsize of " + exactBytes(conf.getLongBytes(Setting.MAX_SIZE.key(), 0))
                                + " is set, and the fewest splits within it are " + Numbers.grouped(aim.maps()) + ".";
                    case REQUESTED -> Setting.WANTED_MAPS.key() + " asks for " + count(aim.maps(), "map") + ".";
                    case LITTLE_WORK ->
                        "That is too little for " + count(aim.slots(), "slot") + ": at one map for each "
                                + ByteSize.format(MapCount.MIN_WORK_PER_MAP) + " of work, rounded up, it aims for "
                                + count(aim.maps(), "map") + ".";
                    case AROUND_LARGE_FILES ->
                        "Each file that can't be cut and is more than an even share gets a map of its own, and only the rest is shared out: it aims for "
                                + count(aim.maps(), "map") + ".";
                    case FILLS_SLOTS ->
                        "It aims for whole waves, as few as keep each map within "
                                + ByteSize.format(MapCount.MAX_WORK_PER_MAP) + " of work: "
                                + count(aim.maps() / aim.slots(), "wave") + " x " + count(aim.slots(), "slot") + " = "
                                + count(aim.maps(), "map") + ".";
                };
        return List.of(
                "work = each file's bytes x its codec's cost + a cost for opening it = " + ByteSize.format(aim.work())
                        + ". Empty files are dropped.",
                rule,
                "Each map gets a home node and an equal share of the work, and files are cut to fit where they can be. "
                        + "It fills from its node, then its rack, then anywhere; the last pass that it needed is shown.",
                "Node " + Numbers.grouped(madeBy(CombinePasses.NODE)) + " + rack "
                        + Numbers.grouped(madeBy(CombinePasses.RACK)) + " + final "
                        + Numbers.grouped(madeBy(CombinePasses.FINAL)) + " = " + count(plan.maps(), "map"));
    }

    private String leftovers(String holder, Setting minimum, String proviso) {
        long least = conf.getLong(minimum.key(), 0);
        return least == 0
                ? "Leftovers are passed on, since minsize.per." + holder + " is 0."
                : "Leftovers form a split if they reach " + exactBytes(least) + proviso + ".";
    }

    private String made(String pass) {
        return " It makes " + count(madeBy(pass), "split") + ".";
    }

    private long madeBy(String pass) {
        return plan.splits().stream().filter(split -> split.pass().equals(pass)).count();
    }

    private int asked() {
        return conf.getInt(Setting.JOB_MAPS.key(), 1);
    }
}
