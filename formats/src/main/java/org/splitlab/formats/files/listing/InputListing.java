package org.splitlab.formats.files.listing;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;

/**
 * The files that a job's input paths stand for. Directories are read to any depth, links are followed, and a file that is
 * reached twice is listed once.
 *
 * @param files in the order that their file systems list them, empty ones included
 * @param skipped the files and directories that were skipped because their names begin with {@code _} or {@code .}
 * @param entries the other entries of each directory that was read, in the order that they were listed
 */
public record InputListing(List<LocatedFileStatus> files, int skipped, Map<Path, List<Path>> entries) {
    /** Lists the paths given to {@link FileInputFormat#addInputPath}, through the job's path filter if it has one. */
    public static InputListing of(JobContext job) throws IOException {
        Path[] inputs = InputPaths.of(job);
        if (inputs.length == 0) {
            throw new InputException("The job has no input paths.");
        }
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), inputs, job.getConfiguration());
        PathFilter filter = FileInputFormat.getInputPathFilter(job);
        return of(job.getConfiguration(), List.of(inputs), filter == null ? path -> true : filter);
    }

    /**
     * Lists files, directories and globs. A path that exists is never taken for a glob.
     *
     * @throws InputException naming an input that is missing or unreadable, a glob that matches nothing, or a bad link
     */
    public static InputListing of(Configuration conf, List<Path> inputs) throws IOException {
        return of(conf, inputs, path -> true);
    }

    /** The files and directories that one input names: itself, or what it matches as a glob. */
    public static List<Path> expand(Configuration conf, Path input) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(input, conf);
        return Globs.expand(fs, fs.makeQualified(input), new NameFilter(path -> true));
    }

    private static InputListing of(Configuration conf, List<Path> inputs, PathFilter filter) throws IOException {
        NameFilter names = new NameFilter(filter);
        Map<Path, List<Path>> entries = new HashMap<>();
        LocalWalk local = new LocalWalk(conf, names, entries);
        RemoteWalk remote = new RemoteWalk(names, entries);
        for (Path input : inputs) {
            FileSystem fs = DirectLocalFileSystem.forPath(input, conf);
            for (Path root : Globs.expand(fs, fs.makeQualified(input), names)) {
                if (isSuccessMarker(fs, root)) {
                    continue;
                }
                if (DirectLocalFileSystem.isLocal(root)) {
                    local.add(root);
                } else {
                    remote.add(fs, root);
                }
            }
        }
        List<LocatedFileStatus> files = local.finish();
        files.addAll(remote.files());
        return new InputListing(files, names.skipped(), entries);
    }

    /** A shell expands {@code out/*} to include it, and it may hold a line about the job that wrote it. */
    private static boolean isSuccessMarker(FileSystem fs, Path named) throws IOException {
        return named.getName().equals(FileOutputCommitter.SUCCEEDED_FILE_NAME)
                && fs.exists(named)
                && fs.getFileStatus(named).isFile();
    }

    static InputException fault(Path input, String problem) {
        return new InputException("The input " + FileNames.show(input) + " " + problem);
    }

    static InputException unreadable(Path input) {
        return fault(input, "can't be read: permission denied.");
    }
}
