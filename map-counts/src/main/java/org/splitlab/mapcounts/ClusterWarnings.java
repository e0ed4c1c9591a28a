package org.splitlab.mapcounts;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;

/** What passes unnoticed on a laptop, and stops or slows the same job on a cluster. */
final class ClusterWarnings {
    /** A whole file of this many blocks holds its job up noticeably. */
    private static final int HUGE_IN_BLOCKS = 4;

    private ClusterWarnings() {}

    static List<String> on(Plan plan, List<FileCut> cuts, Configuration conf) {
        List<String> warnings = new ArrayList<>();
        int maxLocations = conf.getInt(MRConfig.MAX_BLOCK_LOCATIONS_KEY, MRConfig.MAX_BLOCK_LOCATIONS_DEFAULT);

        long maxMetadata = conf.getLong(MRJobConfig.SPLIT_METAINFO_MAXSIZE, MRJobConfig.DEFAULT_SPLIT_METAINFO_MAXSIZE);
        new SplitMetadata(plan, maxLocations).warning(maxMetadata).ifPresent(warnings::add);
        int maxMaps = conf.getInt(MRJobConfig.JOB_MAX_MAP, MRJobConfig.DEFAULT_JOB_MAX_MAP);
        if (maxMaps >= 0 && plan.maps() > maxMaps) {
            warnings.add(MRJobConfig.JOB_MAX_MAP + " is " + maxMaps + ", so the job would be refused.");
        }

        long crowded = plan.splits().stream()
                .filter(split -> split.hosts().size() > maxLocations)
                .count();
        if (crowded > 0) {
            warnings.add("Too many locations in " + Numbers.count(crowded, "split") + ": Hadoop keeps the first "
                    + maxLocations + " (" + MRConfig.MAX_BLOCK_LOCATIONS_KEY
                    + "), and such a map reads most of its input over the network.");
        }

        List<FileCut> huge = cuts.stream()
                .filter(cut -> !cut.splittable()
                        && cut.file().getLen() / HUGE_IN_BLOCKS >= cut.file().getBlockSize())
                .toList();
        if (!huge.isEmpty()) {
            warnings.add("One map must read all of "
                    + Words.some(
                            huge,
                            cut -> cut.path() + " ("
                                    + ByteSize.format(cut.file().getLen()) + ")")
                    + ", whatever the settings. Store such data as bzip2, or as several files.");
        }
        return warnings;
    }
}
