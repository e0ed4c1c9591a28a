package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.UsageException;

/**
 * The input that a job's own configuration names. The job's class finds it there, and other formats get its files.
 *
 * @param listed empty if the job has no input paths
 * @param unit that of the job's format
 */
public record JobInput(FileSource listed, boolean hasPaths, Unit unit, List<String> notices) implements Source {
    /** Lists the job's input paths, if it has any. */
    public static JobInput of(Configuration job, Unit unit) throws IOException {
        List<Path> paths = unit == Unit.BYTES ? paths(job) : List.of();
        FileSource listed =
                FileSource.real(paths.isEmpty() ? new Listing.Builder(job).build() : RealFiles.list(paths, job));
        return new JobInput(listed, !paths.isEmpty(), unit, listed.notices());
    }

    /** For a job whose paths can't be listed, and whose class may yet make sense of them. */
    public static JobInput unlisted(Configuration job, Unit unit) {
        return new JobInput(FileSource.real(new Listing.Builder(job).build()), false, unit, List.of());
    }

    public JobInput withNotice(String notice) {
        return new JobInput(
                listed,
                hasPaths,
                unit,
                Stream.concat(notices.stream(), Stream.of(notice)).toList());
    }

    /** Those of {@code FileInputFormat}, or of {@code MultipleInputs}. */
    public static List<Path> paths(Configuration job) {
        Collection<String> several = job.getStringCollection(MultipleInputs.DIR_FORMATS);
        return several.isEmpty()
                ? List.of(FileInputFormat.getInputPaths(new JobConf(job)))
                : several.stream()
                        .map(entry -> new Path(StringUtils.substringBefore(entry, ";")))
                        .toList();
    }

    /** Whether a format that reads files has any to be given. */
    public static boolean hasFiles(Source source) {
        return source instanceof JobInput job ? job.hasPaths : source instanceof FileSource;
    }

    public static FileSource filesOf(Source source) {
        return source instanceof JobInput job ? job.listed : (FileSource) source;
    }

    @Override
    public String description() {
        return hasPaths ? listed.description() : "an input that is not a set of files";
    }

    @Override
    public long size() {
        return listed.size();
    }

    @Override
    public List<LocatedFileStatus> files() {
        return listed.files();
    }

    @Override
    public List<FileKind> kinds() {
        return listed.kinds();
    }

    @Override
    public boolean runnable() {
        return hasPaths;
    }

    @Override
    public JobInput sorted() {
        return new JobInput(listed.sorted(), hasPaths, unit, notices);
    }

    @Override
    public JobInput takenForText() {
        return new JobInput(listed.takenForText(), hasPaths, unit, notices);
    }

    @Override
    public OutputDigest referenceOutput(Configuration conf) throws IOException {
        if (!hasPaths) {
            throw new UsageException("This job has no input files, so the word count can't run on its input.");
        }
        return listed.referenceOutput(conf);
    }

    @Override
    public void close() {}
}
