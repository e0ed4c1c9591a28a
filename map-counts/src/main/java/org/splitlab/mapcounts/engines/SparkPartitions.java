package org.splitlab.mapcounts.engines;

import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.bytes;
import static org.splitlab.mapcounts.Value.count;
import static org.splitlab.mapcounts.Value.number;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Step;

/** Spark's rule: split the files at one size, and pack the chunks into partitions of that size, the largest first. */
final class SparkPartitions {
    private final List<LocatedFileStatus> files;
    private final SparkSettings settings;
    private final long fileBytes;
    private final long totalBytes;
    private final long bytesPerCore;
    private final long maxSplitBytes;

    SparkPartitions(List<LocatedFileStatus> files, SparkSettings settings) {
        this.files = files;
        this.settings = settings;
        fileBytes = files.stream().mapToLong(LocatedFileStatus::getLen).sum();
        totalBytes = fileBytes + files.size() * settings.openCostInBytes();
        bytesPerCore = totalBytes / settings.minPartitionNum();
        maxSplitBytes = Math.min(settings.maxPartitionBytes(), Math.max(settings.openCostInBytes(), bytesPerCore));
    }

    long maxSplitBytes() {
        return maxSplitBytes;
    }

    /** Returns the chunks of each partition, and adds the working to the steps. */
    List<List<SplitChunk>> plan(Predicate<LocatedFileStatus> isSplittable, List<Step> steps) throws PlanningException {
        List<SplitChunk> chunks = split(isSplittable);
        chunks.sort(Comparator.comparingLong(SplitChunk::length).reversed());
        List<List<SplitChunk>> partitions = pack(chunks, maxSplitBytes);
        steps.addAll(splitSizeSteps());
        steps.add(note(
                "Splittable files are split at maxSplitBytes, whatever their blocks. That makes {}.",
                count(chunks.size(), "chunk")));
        steps.add(note(
                "The chunks are packed in order of size, the largest first. A partition is closed when the next "
                        + "would take it past maxSplitBytes, counting openCostInBytes for each chunk already in it. "
                        + "That makes {}.",
                count(partitions.size(), "partition")));
        int most = settings.maxPartitionNum().orElse(Integer.MAX_VALUE);
        return partitions.size() > most ? rescale(chunks, most, steps) : partitions;
    }

    private List<SplitChunk> split(Predicate<LocatedFileStatus> isSplittable) throws PlanningException {
        List<SplitChunk> chunks = new ArrayList<>(files.size());
        long extraChunks = 0;
        for (LocatedFileStatus file : files) {
            if (isSplittable.test(file)) {
                if (maxSplitBytes == 0) {
                    throw new PlanningException("Spark fails, since maxSplitBytes comes to 0. Raise "
                            + SparkSettings.OPEN_COST.key() + ".");
                }
                extraChunks += file.getLen() / maxSplitBytes;
            }
        }
        Setting limit = maxSplitBytes == settings.maxPartitionBytes()
                ? SparkSettings.MAX_PARTITION_BYTES
                : SparkSettings.OPEN_COST;
        Limits.checkSplits(extraChunks, "Raise " + limit.key() + ".");
        for (LocatedFileStatus file : files) {
            long size = isSplittable.test(file) ? Math.min(maxSplitBytes, file.getLen()) : file.getLen();
            for (long offset = 0; offset < file.getLen(); offset += size) {
                chunks.add(new SplitChunk(file, offset, Math.min(size, file.getLen() - offset)));
            }
        }
        return chunks;
    }

    /** A closed partition is never opened again, though a later chunk might fit in it. */
    private List<List<SplitChunk>> pack(List<SplitChunk> chunks, long capacity) {
        List<List<SplitChunk>> partitions = new ArrayList<>();
        int end = 0;
        while (end < chunks.size()) {
            int start = end;
            long used = 0;
            do {
                used += chunks.get(end++).length() + settings.openCostInBytes();
            } while (end < chunks.size() && used + chunks.get(end).length() <= capacity);
            partitions.add(chunks.subList(start, end));
        }
        return partitions;
    }

    private List<List<SplitChunk>> rescale(List<SplitChunk> chunks, int most, List<Step> steps) {
        long capacity = (fileBytes + chunks.size() * settings.openCostInBytes() + most - 1) / most;
        List<List<SplitChunk>> partitions = pack(chunks, capacity);
        steps.add(note("That is more than maxPartitionNum, so Spark packs the same chunks again, to another size."));
        steps.add(formula(
                "desiredSplitBytes",
                bytes(capacity),
                "ceil(({file bytes} + {chunks} x {openCostInBytes}) / {maxPartitionNum})",
                bytes(fileBytes),
                number(chunks.size()),
                bytes(settings.openCostInBytes()),
                number(most)));
        steps.add(note(
                "That makes {}" + (partitions.size() > most ? ": maxPartitionNum is only a suggestion." : "."),
                count(partitions.size(), "partition")));
        return partitions;
    }

    private List<Step> splitSizeSteps() {
        Setting from = settings.parallelismFrom();
        String parallelism = from.equals(Setting.SLOTS)
                ? "slots"
                : from.key().replace("spark.sql.files.", "").replace("spark.sql.", "");
        return List.of(
                formula(
                        "totalBytes",
                        bytes(totalBytes),
                        "{file bytes} + {files} x {openCostInBytes}",
                        bytes(fileBytes),
                        number(files.size()),
                        bytes(settings.openCostInBytes())),
                formula(
                        "bytesPerCore",
                        bytes(bytesPerCore),
                        "{totalBytes} / {" + parallelism + "}",
                        bytes(totalBytes),
                        number(settings.minPartitionNum())),
                formula(
                        "maxSplitBytes",
                        bytes(maxSplitBytes),
                        "min({maxPartitionBytes}, max({openCostInBytes}, {bytesPerCore}))",
                        bytes(settings.maxPartitionBytes()),
                        bytes(settings.openCostInBytes()),
                        bytes(bytesPerCore)));
    }
}
