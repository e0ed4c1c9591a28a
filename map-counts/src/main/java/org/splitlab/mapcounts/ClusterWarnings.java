package org.splitlab.mapcounts;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * What passes unnoticed on a laptop, and stops or slows the same job on a cluster.
 *
 * @param mapLimit the value of {@code mapreduce.job.max.map}, if the plan passes it
 * @param splitsWithTooManyLocations those with more than {@code maxLocations}
 * @param hugeFiles those that aren't splittable, and hold the job up
 */
public record ClusterWarnings(
        Optional<SplitMetadata.Excess> metadata,
        OptionalInt mapLimit,
        int maxLocations,
        long splitsWithTooManyLocations,
        List<FileParts> hugeFiles) {
    private static final int HUGE_IN_BLOCKS = 4;

    public static ClusterWarnings on(Plan plan, List<FileParts> files, Configuration conf) {
        int maxLocations = conf.getInt(MRConfig.MAX_BLOCK_LOCATIONS_KEY, MRConfig.MAX_BLOCK_LOCATIONS_DEFAULT);
        long maxMetadata = conf.getLong(MRJobConfig.SPLIT_METAINFO_MAXSIZE, MRJobConfig.DEFAULT_SPLIT_METAINFO_MAXSIZE);
        int maxMaps = conf.getInt(MRJobConfig.JOB_MAX_MAP, MRJobConfig.DEFAULT_JOB_MAX_MAP);
        List<FileParts> hugeFiles = files.stream()
                .filter(parts -> !parts.splittable() && isHuge(parts.file()))
                .toList();
        if (!plan.format().isInputFormat()) {
            // The limits are MapReduce's own.
            return new ClusterWarnings(Optional.empty(), OptionalInt.empty(), maxLocations, 0, hugeFiles);
        }
        return new ClusterWarnings(
                new SplitMetadata(plan, maxLocations).excessOver(maxMetadata),
                maxMaps >= 0 && plan.maps() > maxMaps ? OptionalInt.of(maxMaps) : OptionalInt.empty(),
                maxLocations,
                plan.splits().stream()
                        .filter(split -> split.hosts().size() > maxLocations)
                        .count(),
                hugeFiles);
    }

    public boolean stopTheJob() {
        return metadata.isPresent() || mapLimit.isPresent();
    }

    private static boolean isHuge(FileStatus file) {
        return file.getLen() / HUGE_IN_BLOCKS >= file.getBlockSize();
    }
}
