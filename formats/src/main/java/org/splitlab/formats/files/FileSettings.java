package org.splitlab.formats.files;

import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** The settings of {@link BalancedCombineInputFormat}: each key with its default, and a setter for use in a job. */
public final class FileSettings {
    /** The number of maps wanted. It has its own key because local mode resets {@code mapreduce.job.maps}. */
    public static final String MAPS = "splitlab.input.maps";
    /** How many maps can run at once. By default, what the job's YARN queue can run, or else this machine's cores. */
    public static final String SLOTS = "splitlab.input.slots";

    /** Whether to ask the ResourceManager for the slots; true by default. */
    public static final String SLOTS_FROM_QUEUE = "splitlab.input.slots.from.queue";
    /** Whether an input that is small enough for an uber job on YARN gets one map; false by default. */
    public static final String UBER = "splitlab.input.uber";
    /** The charset of files that have no BOM; UTF-8 by default. */
    public static final String ENCODING = "splitlab.input.encoding";
    /** One of {@link Delimiters}; {@code LINE_ENDS} by default. */
    public static final String DELIMITERS = "splitlab.input.delimiters";
    /** Whether to read bzip2 and transcoded files whole, so that every offset is true; true by default. */
    public static final String EXACT_OFFSETS = "splitlab.input.exact.offsets";
    /** The longest line (64 MiB by default) or word (16 MiB), in bytes. */
    public static final String MAX_RECORD_BYTES = "splitlab.input.max.record.bytes";
    /** The most that a reader takes in at a time; 128 KiB by default, which stays in a core's cache. */
    public static final String BUFFER_BYTES = "splitlab.input.buffer.bytes";
    /** How many files a map fetches at once: by default 16 on HDFS, none on a local disk, and otherwise 32. */
    public static final String READ_AHEAD_THREADS = "splitlab.input.read.ahead.threads";
    /** The most that a map holds of files that it has read ahead; 16 MiB by default. */
    public static final String READ_AHEAD_BYTES = "splitlab.input.read.ahead.bytes";

    /** Whether the input paths hold no variables; see {@link #setLiteralInputPaths}. */
    public static final String LITERAL_PATHS = "splitlab.input.literal.paths";

    private FileSettings() {}

    /** Sets the input paths as {@link FileInputFormat#setInputPaths} does, but no <code>${name}</code> in them is expanded. */
    public static void setLiteralInputPaths(Job job, Path... paths) throws IOException {
        FileInputFormat.setInputPaths(job, paths);
        job.getConfiguration().setBoolean(LITERAL_PATHS, true);
    }

    /** Asks for this many maps. There are fewer only if the files can't be split that often. */
    public static void setMaps(Job job, int maps) {
        job.getConfiguration().setInt(MAPS, maps);
    }

    /** Names the charset of files that have no BOM. Records are always UTF-8. */
    public static void setEncoding(Job job, Charset encoding) {
        job.getConfiguration().set(ENCODING, encoding.name());
    }

    /** Chooses between lines, the default, and large runs of whole words. */
    public static void setDelimiters(Job job, Delimiters delimiters) {
        job.getConfiguration().setEnum(DELIMITERS, delimiters);
    }

    /**
     * A job that ignores offsets can pass false, so that bzip2 files and those in other charsets are split too. A map that
     * starts in the middle of such a file can't know how much text precedes it.
     */
    public static void setExactOffsets(Job job, boolean exact) {
        job.getConfiguration().setBoolean(EXACT_OFFSETS, exact);
    }
}
