package org.splitlab.baselines;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.baselines.Baseline.Input;
import org.splitlab.baselines.Baseline.SavedPlan;
import org.splitlab.baselines.DriverBaseline.JobResult;
import org.splitlab.baselines.Fingerprints.Chunk;
import org.splitlab.baselines.process.FileTree;
import org.splitlab.baselines.process.ObservedJob;
import org.splitlab.baselines.process.ObservedSplit;
import org.splitlab.baselines.process.ObservedSplit.Range;
import org.splitlab.baselines.process.RecordCounters;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.formats.local.DirectLocalFileSystem;

/**
 * A driver's input and jobs in a form that doesn't depend on this machine. It is made after the run, when a file that is
 * gone is known to have been temporary: {@link DriverRunner} refuses a run that takes away any other.
 */
record JobFingerprints(PortablePaths portable, Configuration conf) {
    /** What the jobs read and the driver didn't make, as saved paths. */
    List<String> inputPaths(List<ObservedJob> jobs) throws IOException {
        NavigableSet<String> paths = new TreeSet<>();
        for (ObservedJob job : jobs) {
            for (String path : job.inputPaths()) {
                boolean isOutput =
                        jobs.stream().anyMatch(other -> (path + "/").startsWith(other.outputDirectory() + "/"));
                if (!isOutput && FileTree.matches(new Path(path), conf).length > 0) {
                    paths.add(portable.save(new Path(path)));
                }
            }
        }
        return List.copyOf(paths);
    }

    /** A saved path as it would be saved on this machine, whose symbolic links may differ. */
    String savedNow(String path) throws IOException {
        return portable.save(new Path(portable.restore(path)));
    }

    List<Path> files(List<String> savedPaths) {
        return savedPaths.stream()
                .flatMap(path -> FileTree.at(new Path(portable.restore(path)), conf).stream())
                .map(FileStatus::getPath)
                .toList();
    }

    /** Every file at these saved paths, whether or not a job reads it, so that another jar has the same input. */
    Input input(List<String> paths) throws IOException {
        Map<String, String> parts = new TreeMap<>();
        for (String path : paths) {
            Path restored = new Path(portable.restore(path));
            add(FileTree.matches(restored, conf), restored.getName(), parts);
        }
        return Fingerprints.input(parts, Fingerprints.LISTED_IF_REAL);
    }

    /** A hidden file counts only if it is named outright, as one in the distributed cache may be. */
    private void add(FileStatus[] entries, String named, Map<String, String> parts) throws IOException {
        for (FileStatus entry : entries) {
            Path path = entry.getPath();
            if (NameFilter.isHidden(path.getName()) && !path.getName().equals(named)) {
                continue;
            }
            if (entry.isDirectory()) {
                add(fileSystem(path).listStatus(path), "", parts);
            } else {
                parts.put(portable.name(path), entry.getLen() + " bytes, content " + Fingerprints.content(entry, conf));
            }
        }
    }

    private FileSystem fileSystem(Path path) throws IOException {
        return DirectLocalFileSystem.forPath(path, conf);
    }

    /** For a job that succeeded. */
    JobResult result(ObservedJob job, List<String> counterGroups) throws IOException {
        return new JobResult(
                RecordCounters.select(job.counters(), counterGroups),
                withoutLocalPaths(job.name()),
                requireNonNull(job.output()),
                plan(job),
                job.reduces());
    }

    private record Line(Chunk first, String text) {}

    SavedPlan plan(ObservedJob job) throws IOException {
        List<Line> lines = new ArrayList<>();
        for (ObservedSplit split : job.splits()) {
            lines.add(line(split));
        }
        lines.sort(Comparator.comparing(Line::first, Chunk.ORDER).thenComparing(Line::text));
        return Fingerprints.plan(lines.stream().map(Line::text).toList(), job.maps(), Fingerprints.LISTED_IF_REAL);
    }

    /** A temporary file's name may be random, and its size may depend on the order of its records. */
    private Line line(ObservedSplit split) throws IOException {
        List<Chunk> chunks = new ArrayList<>();
        for (Range range : split.ranges()) {
            Path file = new Path(range.file());
            if (fileSystem(file).exists(file)) {
                chunks.add(new Chunk(portable.name(file), range.offset(), range.length()));
            }
        }
        if (chunks.isEmpty()) {
            return new Line(
                    new Chunk("", 0, 0),
                    split.ranges().isEmpty() ? withoutLocalPaths(split.text()) : "temporary files of the driver's");
        }
        chunks.sort(Chunk.ORDER);
        return new Line(
                chunks.get(0),
                Fingerprints.describe(chunks.stream().mapToLong(Chunk::length).sum(), chunks));
    }

    private String withoutLocalPaths(String text) {
        return portable.shorten(text.replaceAll("[^\\s=,]*/" + ScratchOutput.PREFIX + "[^/]*/output", "{output}"));
    }
}
