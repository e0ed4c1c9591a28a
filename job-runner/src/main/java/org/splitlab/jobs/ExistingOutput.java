package org.splitlab.jobs;

import java.io.File;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.DirectLocalFileSystem;
import org.splitlab.formats.files.FileNames;

/** Decides whether what already stands at an output's place may be replaced. */
final class ExistingOutput {
    private static final Pattern JOB_FILE = Pattern.compile(
            "\\.?(_SUCCESS|part-([mr]-)?\\d{5,})(\\.(csv|parquet|gz|bz2|deflate|snappy|lz4|zst))*(\\.crc)?");

    private ExistingOutput() {}

    static void checkReplaceable(FileSystem fs, Path output, boolean overwrite, StagedOutput.Inputs inputs)
            throws IOException {
        String subject = "The output " + FileNames.show(output);
        if (!fs.getFileStatus(output).isDirectory()) {
            throw new JobFailedException(
                    subject + " already exists, and is a file. The last argument names a new folder for the result.");
        }
        if (!overwrite) {
            throw new JobFailedException(subject + " already exists. Name a new folder, or add --overwrite.");
        }
        for (FileStatus entry : fs.listStatus(output)) {
            String name = entry.getPath().getName();
            if (entry.isDirectory() || !JOB_FILE.matcher(name).matches()) {
                throw new JobFailedException(subject + " holds " + name
                        + ", which no job wrote, so --overwrite leaves it alone. Name another folder.");
            }
        }
        for (Path input : inputs.list()) {
            if (output.equals(resolveLinks(input).getParent())) {
                throw new JobFailedException(subject + " holds the input " + FileNames.show(input)
                        + ", so --overwrite leaves it alone. Name another folder.");
            }
        }
    }

    /** Two local paths can only be compared, and a link's target only be replaced, by their real names. */
    static Path resolveLinks(Path qualified) throws IOException {
        return DirectLocalFileSystem.isLocal(qualified)
                ? new Path("file", null, new File(qualified.toUri().getPath()).getCanonicalPath())
                : qualified;
    }
}
