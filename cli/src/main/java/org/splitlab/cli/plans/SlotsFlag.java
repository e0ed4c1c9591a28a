package org.splitlab.cli.plans;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** {@code --slots}, which overrides {@code -D}. */
final class SlotsFlag {
    @Option(
            names = "--slots",
            paramLabel = "N",
            description = "How many tasks can run at once (default: what the job's YARN queue can run, or else this "
                    + "machine's cores; for simulated files, one for each node).")
    @SettingKey(FileSettings.SLOTS)
    private @Nullable Integer slots;

    void applyTo(Configuration conf) {
        if (slots == null) {
            return;
        }
        if (slots < 1) {
            throw new UsageException("--slots must be 1 or more.");
        }
        conf.set(FileSettings.SLOTS, slots.toString(), "--slots");
    }
}
