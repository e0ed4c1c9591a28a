package org.splitlab.formats.files.listing;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.formats.files.BalancedCombineInputFormat;

/**
 * What {@link BalancedCombineInputFormat} found while planning. It leaves this in the job's configuration, so that a
 * driver needn't list the input again to report on it.
 *
 * @param bytes as stored, so before decompression
 * @param skipped see {@link InputListing#skipped}
 */
public record InputSummary(long files, long bytes, long skipped) {
    private static final String BYTES = "splitlab.input.found.bytes";
    private static final String SKIPPED = "splitlab.input.found.skipped";

    /** The summary of a job that has been submitted. */
    public static InputSummary read(Configuration conf) {
        return new InputSummary(
                conf.getLong(FileInputFormat.NUM_INPUT_FILES, 0), conf.getLong(BYTES, 0), conf.getLong(SKIPPED, 0));
    }

    public static void record(InputListing listing, Configuration conf) {
        conf.setLong(FileInputFormat.NUM_INPUT_FILES, listing.files().size());
        conf.setLong(
                BYTES, listing.files().stream().mapToLong(FileStatus::getLen).sum());
        conf.setLong(SKIPPED, listing.skipped());
    }
}
