package org.splitlab.mapcounts.smallfiles;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.splitlab.mapcounts.sources.ClusterSpec;
import org.splitlab.mapcounts.sources.SavedListing;
import org.splitlab.mapcounts.sources.SimulatedFiles;
import org.splitlab.mapcounts.sources.SourceSpec;
import org.splitlab.messages.UsageException;

/** The size of a merged file. It says which files are small, and how many files there should be. */
public record TargetSize(long bytes) {
    public TargetSize {
        if (bytes < 1) {
            throw new UsageException("The target size must be 1 or more.");
        }
    }

    /** The default: the block size of the source's cluster. A local disk or an object store reports one that means nothing. */
    public static TargetSize of(SourceSpec source, Configuration conf) {
        ClusterSpec cluster = source instanceof SavedListing listing
                ? listing.cluster()
                : source instanceof SimulatedFiles files ? files.cluster() : ClusterSpec.DEFAULT;
        return new TargetSize(cluster.blockSize(conf));
    }

    /** A file is small under half of the target, where two would fit in one. */
    public long smallUnder() {
        return bytes - bytes / 2;
    }

    public boolean isSmall(long size) {
        return size < smallUnder();
    }

    public long smallFiles(Collection<? extends FileStatus> files) {
        return files.stream().filter(file -> isSmall(file.getLen())).count();
    }

    /** The files that remain once the small ones of each partition are merged. */
    public long targetFiles(Collection<? extends FileStatus> files) {
        Map<String, Long> smallBytesByPartition = files.stream()
                .filter(file -> isSmall(file.getLen()))
                .collect(Collectors.groupingBy(
                        file -> TableLayout.partitionOf(file.getPath().getParent() + "/"),
                        Collectors.summingLong(FileStatus::getLen)));
        long merged =
                smallBytesByPartition.values().stream().mapToLong(this::merged).sum();
        return files.size() - smallFiles(files) + merged;
    }

    /** The files that the small files of one partition become. */
    long merged(long smallBytes) {
        return Math.max(1, DirectoryTally.ceilDiv(smallBytes, bytes));
    }
}
