package org.splitlab.formats.files.listing;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.FileNames;

/**
 * The files that a job's input paths stand for. Directories are read to any depth, links are followed, and a file that is
 * reached twice is listed once.
 *
 * @param files in the order that their file systems list them, empty ones included
 * @param hidden the files and directories that were skipped because their names begin with {@code _} or {@code .}
 * @param entries the other entries of each directory that was read, in the order that they were listed
 */
public record InputListing(List<LocatedFileStatus> files, List<Path> hidden, Map<Path, List<Path>> entries) {
    public int skipped() {
        return hidden.size();
    }

    /** Lists the paths given to {@link FileInputFormat#addInputPath}, through the job's path filter if it has one. */
    public static InputListing of(JobContext job) throws IOException {
        Path[] inputs = InputPaths.of(job);
        if (inputs.length == 0) {
            throw new InputException("The job has no input paths.");
        }
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), inputs, job.getConfiguration());
        PathFilter filter = FileInputFormat.getInputPathFilter(job);
        return new Lister(job.getConfiguration()).list(List.of(inputs), filter == null ? path -> true : filter);
    }

    /**
     * Lists files, directories and globs. A path that exists is never taken for a glob.
     *
     * @throws InputException naming an input that is missing or unreadable, a glob that matches nothing, or a bad link
     */
    public static InputListing of(Configuration conf, List<Path> inputs) throws IOException {
        return new Lister(conf).list(inputs, path -> true);
    }

    /** The files and directories that one input names: itself, or what it matches as a glob. */
    public static List<Path> expand(Configuration conf, Path input) throws IOException {
        return new Lister(conf).expand(input);
    }

    static InputException fault(Path input, String problem) {
        return new InputException("The input " + FileNames.show(input) + " " + problem);
    }

    static InputException unreadable(Path input) {
        return fault(input, "can't be read: permission denied.");
    }
}
