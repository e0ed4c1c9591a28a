package org.splitlab.mapcounts.advice;

import static org.splitlab.formats.files.SplitPlan.MapCount.MIN_WORK_PER_MAP;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.mapcounts.ClusterWarnings;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.classes.ClassFormat;

/**
 * How one plan stands to the {@link Target}. The costs are round guesses, so only a plan that is far off has a fault.
 *
 * @param longest the size of the split that has the most work, in the format's unit
 */
public record Diagnosis(Format format, int maps, Fault fault, int idleMaps, long longest, Coverage coverage) {
    private static final int FAR_OFF = 4;
    static final long SHORT_WORK = FAR_OFF * MIN_WORK_PER_MAP;

    /** The worst comes first. */
    public enum Fault {
        /** It leaves input out, or reads some twice. */
        INEXACT,
        /** A quarter of its splits or more hold no row group. */
        IDLE_MAPS,
        /** It has short maps because each reads one whole file. */
        SMALL_FILES,
        /** It has four times the maps of the target, and most have less than 64 MiB of work. */
        SHORT_MAPS,
        /** One map has nearly twice the work that it need have. */
        LONG_MAP,
        /** It has more maps than Hadoop takes for one job. */
        TOO_MANY_MAPS,
        NONE
    }

    static Diagnosis of(Plan plan, Target target, Costs costs, Configuration conf) {
        Format format = plan.format();
        int shortMaps = 0;
        int smallFiles = 0;
        int idleParts = 0;
        double mostWork = 0;
        long longest = 0;
        for (Split split : plan.splits()) {
            double work = costs.of(split, format.unit());
            boolean isOneFile = split.chunks().size() == 1
                    && split.size() == split.chunks().get(0).file().getLen();
            shortMaps += work < SHORT_WORK ? 1 : 0;
            smallFiles += work < SHORT_WORK && isOneFile ? 1 : 0;
            idleParts += split.isIdle() && !isOneFile ? 1 : 0;
            if (work > mostWork) {
                mostWork = work;
                longest = split.size();
            }
        }
        int maps = plan.maps();
        boolean tooMany = maps >= (long) FAR_OFF * target.maps()
                && shortMaps > maps / 2
                && (format.unit() == Unit.BYTES || maps > JdbcSettings.DEFAULT_MAPS);
        Fault fault;
        if (isInexact(plan)) {
            fault = Fault.INEXACT;
        } else if (idleParts > 0 && idleParts >= maps / (double) FAR_OFF) {
            fault = Fault.IDLE_MAPS;
        } else if (tooMany) {
            fault = smallFiles > shortMaps / 2 ? Fault.SMALL_FILES : Fault.SHORT_MAPS;
        } else if (isLong(mostWork, target)) {
            fault = Fault.LONG_MAP;
        } else {
            fault = ClusterWarnings.on(plan, List.of(), conf).stopTheJob() ? Fault.TOO_MANY_MAPS : Fault.NONE;
        }
        return new Diagnosis(format, maps, fault, plan.idleMaps(), longest, plan.coverage());
    }

    /** A user's class may well mean to read only some of the files. */
    private static boolean isInexact(Plan plan) {
        return plan.format() instanceof ClassFormat
                ? plan.coverage().cause() != Coverage.Cause.NONE
                : !plan.coverage().isExact();
    }

    /** Starting a map takes time too, and files that stay whole can't be shared out evenly. */
    private static boolean isLong(double work, Target target) {
        double least = Math.max(target.share(), target.indivisibleWork());
        return work + MIN_WORK_PER_MAP >= Target.NEARLY_TWICE * (least + MIN_WORK_PER_MAP)
                && work > target.share() + target.indivisibleWork();
    }

    public boolean isFine() {
        return fault == Fault.NONE;
    }
}
