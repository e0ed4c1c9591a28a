package org.splitlab.jobs;

import java.io.File;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;

/**
 * Decides whether what already exists at an output's path may be replaced.
 *
 * @param signature what the earlier output must be signed with; null if any job's output will do
 */
record Overwrite(boolean asked, @Nullable Signature signature) {
    private static final Pattern JOB_FILE = Pattern.compile(
            "\\.?(_SUCCESS|part-([mr]-)?\\d{5,})(\\.(csv|parquet|gz|bz2|deflate|snappy|lz4|zst))*(\\.crc)?");

    /** Returns whether there is something to replace. */
    boolean checkIfExists(FileSystem fs, Path output, StagedOutput.Inputs inputs) throws IOException {
        boolean exists = fs.exists(output);
        if (exists) {
            check(fs, output, inputs);
        }
        return exists;
    }

    private void check(FileSystem fs, Path output, StagedOutput.Inputs inputs) throws IOException {
        FileStatus directory = fs.getFileStatus(output);
        String subject = "The output " + FileNames.show(output);
        if (!directory.isDirectory()) {
            throw new JobFailedException(
                    subject + " already exists, and is a file. Name a new directory for the result.");
        }
        if (!asked) {
            throw new JobFailedException.OutputExists(FileNames.show(output));
        }
        String refusal = ", so it won't be replaced. Name another directory.";
        if (!directory.getPermission().getUserAction().implies(FsAction.WRITE)) {
            throw new JobFailedException(subject + " is read-only" + refusal);
        }
        FileStatus[] entries = fs.listStatus(output);
        for (FileStatus entry : entries) {
            String name = entry.getPath().getName();
            if (entry.isDirectory() || !JOB_FILE.matcher(name).matches()) {
                throw new JobFailedException(subject + " holds " + name + ", which is not a part file" + refusal);
            }
        }
        for (Path input : inputs.list()) {
            if (output.equals(resolveLinks(input).getParent())) {
                throw new JobFailedException(subject + " holds the input " + FileNames.show(input) + refusal);
            }
        }
        if (signature != null && entries.length > 0 && !signature.isOn(fs, output)) {
            throw new JobFailedException(subject + " has no _SUCCESS from '" + signature.command()
                    + "', so it won't be replaced. The last argument is the output: add one if you left it out,"
                    + " or, if it is an output of another job or of splitlab 0.1.0, delete this directory yourself.");
        }
    }

    /** Two local paths can only be compared, and a link's target only be replaced, by their real names. */
    static Path resolveLinks(Path qualified) throws IOException {
        return DirectLocalFileSystem.isLocal(qualified)
                ? new Path("file", null, new File(qualified.toUri().getPath()).getCanonicalPath())
                : qualified;
    }
}
