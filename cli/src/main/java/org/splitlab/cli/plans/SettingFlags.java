package org.splitlab.cli.plans;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.SizeConverter;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.mapcounts.Setting;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Short ways to give the settings that are changed most. They override {@code -D}. */
public final class SettingFlags {
    @Option(
            names = "--maps",
            paramLabel = "N",
            description = "Request N maps, by the setting that each format reads. Some formats ignore it.")
    @SettingKey(FileSettings.MAPS)
    private @Nullable Integer maps;

    @Option(
            names = "--max-split-size",
            paramLabel = "SIZE",
            converter = SizeConverter.class,
            description = "Sets mapreduce.input.fileinputformat.split.maxsize.")
    @SettingKey(FileInputFormat.SPLIT_MAXSIZE)
    private @Nullable Long maxSize;

    @Option(
            names = "--min-split-size",
            paramLabel = "SIZE",
            converter = SizeConverter.class,
            description = "Sets mapreduce.input.fileinputformat.split.minsize.")
    @SettingKey(FileInputFormat.SPLIT_MINSIZE)
    private @Nullable Long minSize;

    @Mixin
    private SlotsFlag slots = new SlotsFlag();

    public void applyTo(Configuration conf) {
        slots.applyTo(conf);
        if (maps != null && maps < 1) {
            throw new UsageException("--maps must be 1 or more.");
        }
        set(conf, Setting.JOB_MAPS, maps, "--maps");
        set(conf, Setting.WANTED_MAPS, maps, "--maps");
        set(conf, Setting.TABLE_MAPS, maps, "--maps");
        set(conf, Setting.MAX_SIZE, maxSize, "--max-split-size");
        set(conf, Setting.MIN_SIZE, minSize, "--min-split-size");
    }

    private static void set(Configuration conf, Setting setting, @Nullable Number value, String flag) {
        if (value != null) {
            conf.set(setting.key(), value.toString(), flag);
        }
    }
}
