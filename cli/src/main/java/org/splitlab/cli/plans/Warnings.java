package org.splitlab.cli.plans;

import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.ClusterWarnings;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.SplitMetadata;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.ByteSize;

/** Words what is wrong with a plan. */
final class Warnings {
    private Warnings() {}

    /** The input that a plan would leave out or read twice. */
    static List<String> of(Coverage coverage, Unit unit) {
        List<String> warnings = new ArrayList<>();
        Coverage.Cause cause = coverage.cause();
        if (coverage.leftOut() > 0) {
            warnings.add("Leaves out " + unit.show(coverage.leftOut())
                    + (unit == Unit.ROWS ? " whose key is NULL or in no split's range." : in(coverage.filesLeftOut()))
                    + (cause == Coverage.Cause.SUBDIRECTORIES
                            ? " To read subdirectories, add -D " + Setting.RECURSIVE.key() + "=true"
                            : ""));
        }
        if (coverage.readTwice() > 0) {
            warnings.add(
                    unit == Unit.ROWS
                            ? "Reads " + unit.show(coverage.readTwice())
                                    + " too many, since its splits' ranges overlap."
                            : "Reads twice " + unit.show(coverage.readTwice()) + in(coverage.filesReadTwice())
                                    + " Name each file only once.");
        }
        if (cause == Coverage.Cause.NO_KEY || cause == Coverage.Cause.DUPLICATE_KEYS) {
            warnings.add(
                    (cause == Coverage.Cause.NO_KEY ? "There is no key to order by" : "The key has duplicate values")
                            + ", so each map may see the rows in another order. Some rows can be lost, and others "
                            + "read twice.");
        }
        warnings.addAll(coverage.remarks());
        return warnings;
    }

    /** What would stop or slow the job on a cluster. */
    static List<String> onCluster(Explanation explanation) {
        ClusterWarnings found = explanation.warnings();
        List<String> warnings = new ArrayList<>();
        found.metadata()
                .ifPresent(excess -> warnings.add(of(excess, explanation.plan().maps())));
        found.mapLimit()
                .ifPresent(limit ->
                        warnings.add(MRJobConfig.JOB_MAX_MAP + " is " + limit + ", so the job would be refused."));
        if (found.splitsWithTooManyLocations() > 0) {
            warnings.add("Too many locations in " + count(found.splitsWithTooManyLocations(), "split")
                    + ": Hadoop keeps the first " + found.maxLocations() + " (" + MRConfig.MAX_BLOCK_LOCATIONS_KEY
                    + "), and such a map reads most of its input over the network.");
        }
        if (!found.hugeFiles().isEmpty()) {
            warnings.add("One " + explanation.plan().format().taskNoun() + " must read all of "
                    + Report.firstFew(
                            found.hugeFiles(),
                            huge -> huge.path() + " ("
                                    + ByteSize.format(huge.file().getLen()) + ")")
                    + ", whatever the settings. Store such data as bzip2, or as several files.");
        }
        return warnings;
    }

    private static String of(SplitMetadata.Excess excess, int maps) {
        String replicas = excess.replicas() > 1 ? excess.replicas() + " replicas and " : "";
        String assumed = "With " + replicas + "host names of " + excess.hostNameLength() + " characters, the";
        return (excess.hostNameLength() == 0 ? "The" : assumed) + " split metadata comes to about "
                + grouped(excess.bytes()) + " bytes, past the " + grouped(excess.limit()) + " of "
                + MRJobConfig.SPLIT_METAINFO_MAXSIZE
                + ", so the job would be aborted as it starts. There is room for about "
                + count((long) ((double) excess.limit() / excess.bytes() * maps), "such map") + ".";
    }

    private static String in(List<Path> files) {
        return " in " + count(files.size(), "file") + ": " + Report.firstFew(files, FileNames::show) + ".";
    }
}
