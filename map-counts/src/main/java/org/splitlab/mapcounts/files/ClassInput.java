package org.splitlab.mapcounts.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.userjobs.local.ForklessLocalFileSystem;
import org.splitlab.userjobs.local.SortedLocalFileSystem;

/** Puts a source before a class that lists its input itself, and finds that class's splits in the source again. */
public final class ClassInput {
    private static final String ORIGIN = "the input that you named";

    private final Source source;
    private final FileSource files;
    private final Configuration given;
    private SimulatedFileSystem.@Nullable Contents simulated;

    public ClassInput(Source source, Configuration given) {
        this.source = source;
        this.files = JobInput.filesOf(source);
        this.given = new JobConf(given);
        BuiltInCodecs.dropAbsent(this.given);
        files.listing().applyRecursion(this.given);
    }

    /** A copy of the configuration in which the job's input is this source. */
    public JobConf jobConf(String className) throws PlanningException {
        JobConf conf = new JobConf(given);
        if (!Defaults.isGiven(conf, "fs.file.impl")) {
            // Hadoop's own forks a process for each file that it lists. Ours must stay out of this JVM's cache.
            Class<?> local = files.listing().isSorted() ? SortedLocalFileSystem.class : ForklessLocalFileSystem.class;
            conf.set("fs.file.impl", local.getName());
            conf.setBoolean("fs.file.impl.disable.cache", true);
        }
        if (source instanceof JobInput) {
            return conf;
        }
        if (className.endsWith(".DelegatingInputFormat")) {
            throw new PlanningException("MultipleInputs has a format for each of the job's own paths, and none for "
                    + "another input. Plan one of those formats by its class.");
        }
        List<Path> paths = files.listing().roots();
        if (!files.runnable()) {
            simulated = new SimulatedFileSystem.Contents(files.listing(), conf);
            paths = List.of(SimulatedFileSystem.ROOT);
        } else if (files.files().size() < files.listing().allFiles().size()) {
            // The directories that were named hold files of other kinds too.
            paths = files.files().stream().map(LocatedFileStatus::getPath).toList();
        }
        conf.set(
                FileInputFormat.INPUT_DIR,
                paths.stream().map(ClassInput::escaped).collect(joining(",")),
                ORIGIN);
        return conf;
    }

    /** Globs have been expanded already, so what looks like one is part of a name. */
    private static String escaped(Path path) {
        return StringUtils.escapeString(path.toString().replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0"));
    }

    /** Refuses settings that the built-in format would refuse, such as those for too many splits. */
    public void check(FileFormat format, Configuration conf) throws IOException {
        format.prepare(files, new JobConf(conf));
    }

    /** Whether Hadoop's listing meets a subdirectory, and doesn't look inside. */
    public boolean hasUnreadSubdirectories() {
        return files.listing().hasSubdirectories(given);
    }

    /** Call it after {@code getSplits}. */
    public void requireNoneOpened() throws PlanningException {
        Optional<String> opened = Optional.ofNullable(simulated).flatMap(SimulatedFileSystem.Contents::opened);
        if (opened.isPresent()) {
            throw new PlanningException(
                    "It opens " + opened.get() + " to plan, and simulated files hold no data. Give it real files.");
        }
    }

    /** Empty if those bytes are not in a file of the source. */
    public Optional<SplitChunk> chunk(Path path, long offset, long length) {
        return file(path)
                .filter(file -> offset >= 0 && length >= 0 && offset <= file.getLen() - length)
                .map(file -> new SplitChunk(file, offset, length));
    }

    private Optional<LocatedFileStatus> file(Path path) {
        if (simulated != null) {
            return Optional.ofNullable(simulated.file(path));
        }
        int index = files.listing().find(path);
        return index < 0
                ? Optional.empty()
                : Optional.of(files.listing().allFiles().get(index));
    }

    /** {@code rule} is the built-in format whose rule the class inherits, and {@code kind} what it is known to read. */
    public Plan measure(
            Format format, Optional<Format> rule, Optional<FileKind> kind, List<Split> splits, Duration time) {
        int slack = rule.orElse(null) instanceof FileFormat builtIn ? builtIn.bytesReadOutsideSplits() : 0;
        boolean skipsSubdirectories = format.reads(Setting.RECURSIVE) && hasUnreadSubdirectories();
        Listing listing = files.listing();
        Footers footers = kind.map(known -> listing.only(known).footers()).orElse(Footers.NONE);
        List<Split> withRows = splits.stream().map(footers::addRows).toList();
        return FileCoverage.plan(format, withRows, listing, slack, skipsSubdirectories, time)
                .with(kind.map(known -> KindRemarks.onClass(known, listing)).orElse(List.of()));
    }

    /** Counts the words or records in these splits, through the class's own reader. */
    public Run run(Format format, Optional<FileKind> kind, List<?> splits, JobProgress progress)
            throws IOException, InterruptedException {
        files.requireData();
        List<FileKind> held = files.kinds();
        boolean readsLines = kind.equals(Optional.of(FileKind.TEXT));
        if (held.size() > 1 || (readsLines && held.get(0) != FileKind.TEXT)) {
            throw new PlanningException("It can't read all of " + KindRemarks.contents(files.listing(), files.files())
                    + ". Give it only its own files.");
        }
        return ComparedRun.of(format.label(), format.className(), splits, files, given, progress);
    }
}
