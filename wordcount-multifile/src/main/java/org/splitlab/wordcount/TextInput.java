package org.splitlab.wordcount;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.Delimiters;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.SplitPlan.MapCount;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.jobs.LocalMode;
import org.splitlab.messages.UsageException;
import org.splitlab.wordcount.tally.Tokens;

/**
 * The text that a job reads, and how. What is null is left to the configuration.
 *
 * @param paths files, directories and globs
 * @param encoding of the files that have no BOM
 */
public record TextInput(
        List<Path> paths,
        @Nullable Integer maps,
        @Nullable Long maxSplitSize,
        @Nullable Charset encoding,
        @Nullable Tokens tokens,
        @Nullable Integer slots) {
    public TextInput {
        paths = List.copyOf(paths);
        if (maps != null && (maps < 1 || maps > MapCount.MAX_MAPS)) {
            throw new UsageException(
                    FileSettings.MAPS + " must be from 1 to " + MapCount.MAX_MAPS + ", not " + maps + ".");
        }
        if (slots != null && slots < 1) {
            throw new UsageException(FileSettings.SLOTS + " must be 1 or more.");
        }
        if (maxSplitSize != null && maxSplitSize < 1) {
            throw new UsageException(FileInputFormat.SPLIT_MAXSIZE + " must be at least 1 byte.");
        }
    }

    /** With the slots left to the configuration. */
    public TextInput(
            List<Path> paths,
            @Nullable Integer maps,
            @Nullable Long maxSplitSize,
            @Nullable Charset encoding,
            @Nullable Tokens tokens) {
        this(paths, maps, maxSplitSize, encoding, tokens, null);
    }

    public static TextInput of(List<Path> paths) {
        return new TextInput(paths, null, null, null, null);
    }

    /** Sets the input paths, and has {@link BalancedCombineInputFormat} read them as large runs of whole words. */
    void applyTo(Job job) throws IOException {
        Configuration conf = job.getConfiguration();

        FileSettings.setDelimiters(job, Delimiters.WHITESPACE);
        if (JobSettings.isLocalMode(conf)) {
            LocalMode.useDirectFileSystem(conf);
        }
        // S3A's other stream, made for Parquet, sends a HEAD request for each file and caches what it has read.
        Defaults.apply(conf, "fs.s3a.input.stream.type", "classic");
        // Reading ahead needs more than 16 connections to DataNodes, and one that isn't kept costs a new SASL
        // handshake.
        Defaults.apply(conf, "dfs.client.socketcache.capacity", 128);
        FileSettings.setLiteralInputPaths(job, paths.toArray(Path[]::new));
        if (maps != null) {
            FileSettings.setMaps(job, maps);
        }
        JobSettings.copyJobMaps(conf, FileSettings.MAPS, SettingSource::isGivenForThisRun);
        if (maxSplitSize != null) {
            FileInputFormat.setMaxInputSplitSize(job, maxSplitSize);
        }
        if (slots != null) {
            conf.setInt(FileSettings.SLOTS, slots);
        }
        if (encoding != null) {
            FileSettings.setEncoding(job, encoding);
        }
        if (tokens != null) {
            conf.setEnum(WordSettings.TOKENS, tokens);
        }
        // Read now, so that a bad value is an error of the driver and not of every task.
        WordSettings.tokens(conf);
    }
}
