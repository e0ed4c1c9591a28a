package org.splitlab.dbimport.incremental;

import static org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter.SUCCEEDED_FILE_NAME;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.StagedOutput;

/**
 * The directory {@code _position} in a target, which readers skip for its name. A run publishes its part files and its
 * position there in one step, as {@code run-N}, which fails if another run has taken that number. The part files then move
 * up into the target; if the run is killed first, the next one moves them.
 */
public final class PositionDirectory implements Closeable {
    private static final String RUN = "run-";

    private final FileSystem fs;
    private final Path target;
    private final Path root;
    private final PartFiles parts;
    private final RunLock lock;
    private final boolean targetExisted;
    private int lastRun;
    private Optional<Position> position = Optional.empty();

    private PositionDirectory(FileSystem fs, Path target) throws IOException {
        this.fs = fs;
        this.target = target;
        root = new Path(target, "_position");
        parts = new PartFiles(fs, target);
        targetExisted = fs.exists(target);
        if (targetExisted && !fs.getFileStatus(target).isDirectory()) {
            throw new JobFailedException("The output " + this + " is a file. Name a directory for the rows.");
        }
        lock = RunLock.tryAcquire(target.toString())
                .orElseThrow(() -> new JobFailedException(
                        "Another run is importing into " + FileNames.show(target) + ". This one has changed nothing."));
    }

    /** Reads the position, and finishes what a killed run has left. */
    public static PositionDirectory open(Configuration conf, Path target) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(target, conf);
        PositionDirectory directory = new PositionDirectory(fs, fs.makeQualified(target));
        try {
            directory.settle();
            return directory;
        } catch (IOException | RuntimeException e) {
            directory.close();
            throw e;
        }
    }

    public Path target() {
        return target;
    }

    /** Empty before the first run. */
    public Optional<Position> position() {
        return position;
    }

    public int nextRun() {
        return lastRun + 1;
    }

    public StagedOutput stage(Configuration conf) throws IOException {
        return StagedOutput.open(conf, directoryOf(nextRun()), false, StagedOutput.Inputs.NONE);
    }

    /** Whether another run has published since this one read the position. */
    public boolean wasOvertaken() throws IOException {
        return lastPublished() != lastRun;
    }

    /**
     * Adds the job's part files to the target, but for those with no rows. The first run keeps one for the schema.
     *
     * @return the size of the files that were added
     */
    public long publish(StagedOutput output, Position next, List<Long> rowsPerMap) throws IOException {
        List<String> written = parts.in(output.directory());
        if (written.size() != rowsPerMap.size()) {
            throw new JobFailedException("The output must write one file named part-m-* for each map.");
        }
        List<String> kept = new ArrayList<>();
        long bytes = 0;
        for (int map = 0; map < written.size(); map++) {
            Path file = new Path(output.directory(), written.get(map));
            if (rowsPerMap.get(map) > 0 || (kept.isEmpty() && map == written.size() - 1)) {
                kept.add(file.getName());
                bytes += fs.getFileStatus(file).getLen();
            } else {
                fs.delete(file, false);
            }
        }
        // A number is never used twice, even where files are taken away after each run.
        int afterLast =
                position.map(last -> last.firstPart() + last.parts().size()).orElse(0);
        PositionFile.write(fs, output.directory(), next.withParts(Math.max(afterLast, parts.nextNumber()), kept));
        if (wasOvertaken()) {
            // The number may be free again, since old runs are removed.
            throw new FileAlreadyExistsException(output.target().toString());
        }
        output.publish();
        lastRun++;
        settle();
        return bytes;
    }

    boolean holdsFiles() throws IOException {
        return fs.listStatus(target, entry -> !entry.getName().matches("(?s)[._].*")).length > 0;
    }

    Path fileOf(Position.Range range) {
        return new Path(directoryOf(range.run()), ImportedRows.fileName(range.file()));
    }

    private void settle() throws IOException {
        lastRun = lastPublished();
        if (lastRun > 0) {
            Position last = PositionFile.read(fs, directoryOf(lastRun));
            position = Optional.of(last);
            parts.moveIn(directoryOf(lastRun), last);
            if (!fs.exists(new Path(target, SUCCEEDED_FILE_NAME))) {
                fs.create(new Path(target, SUCCEEDED_FILE_NAME)).close();
            }
            removeOutdated(last);
        }
    }

    private void removeOutdated(Position last) throws IOException {
        Map<Integer, Set<String>> inUse = last.ranges().stream()
                .collect(Collectors.groupingBy(
                        Position.Range::run,
                        Collectors.mapping(range -> ImportedRows.fileName(range.file()), Collectors.toSet())));
        for (int run : runs().headSet(lastRun)) {
            Set<String> needed = inUse.get(run);
            if (needed == null) {
                fs.delete(directoryOf(run), true);
            } else {
                for (FileStatus file : fs.listStatus(directoryOf(run), file -> !needed.contains(file.getName()))) {
                    fs.delete(file.getPath(), false);
                }
            }
        }
    }

    /** On an object store, a run's directory arrives file by file, with {@code _SUCCESS} last. */
    private int lastPublished() throws IOException {
        for (int run : runs().descendingSet()) {
            if (!ObjectStores.holds(fs.resolvePath(root))
                    || fs.exists(new Path(directoryOf(run), SUCCEEDED_FILE_NAME))) {
                return run;
            }
        }
        return 0;
    }

    private NavigableSet<Integer> runs() throws IOException {
        NavigableSet<Integer> runs = new TreeSet<>();
        if (fs.exists(root)) {
            for (FileStatus run : fs.listStatus(root, entry -> entry.getName().matches(RUN + "\\d{5,9}"))) {
                runs.add(Integer.valueOf(run.getPath().getName().substring(RUN.length())));
            }
        }
        return runs;
    }

    private Path directoryOf(int run) {
        return new Path(root, RUN + "%05d".formatted(run));
    }

    /** A first run that failed leaves nothing. */
    @Override
    public void close() throws IOException {
        try (lock) {
            if (lastRun == 0 && removeIfEmpty(root) && !targetExisted) {
                removeIfEmpty(target);
            }
        }
    }

    private boolean removeIfEmpty(Path directory) throws IOException {
        return fs.exists(directory) && fs.listStatus(directory).length == 0 && fs.delete(directory, false);
    }

    @Override
    public String toString() {
        return FileNames.show(target);
    }
}
