package org.splitlab.cli.tables;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.incremental.IncrementSpec;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The options by which {@code import} adds only new rows. The names are Sqoop's. */
final class IncrementalOptions {
    @Option(
            names = "--incremental",
            paramLabel = "append|lastmodified",
            description =
                    "Add only the new rows to the directory, or also the changed ones. It remembers its position.")
    private IncrementSpec.@Nullable Mode mode;

    @SettingKey(IncrementSpec.CHECK_COLUMN)
    @Option(
            names = "--check-column",
            paramLabel = "NAME",
            description = "For --incremental: an id that grows, or the time of a row's last change.")
    private @Nullable String checkColumn;

    @SettingKey(IncrementSpec.LAST_VALUE)
    @Option(
            names = "--last-value",
            paramLabel = "VALUE",
            description = "For --incremental: where the first run begins. Default: it imports all rows.")
    private @Nullable String lastValue;

    /** Sqoop asks for it beside {@code --incremental lastmodified}. */
    @Option(names = "--append", hidden = true)
    private boolean append;

    /** Empty for an import of all rows. */
    Optional<IncrementSpec> toSpec(boolean overwrite) {
        if (mode == null) {
            if (checkColumn != null || lastValue != null || append) {
                throw new UsageException((append ? "--append" : checkColumn != null ? "--check-column" : "--last-value")
                        + " needs --incremental append or lastmodified, which adds only new rows to a directory.");
            }
            return Optional.empty();
        }
        if (checkColumn == null || checkColumn.isBlank()) {
            throw new UsageException(
                    "--incremental needs --check-column NAME: an id that grows, or the time of a row's last change.");
        }
        if (lastValue != null && lastValue.isBlank()) {
            throw new UsageException(
                    "--last-value is empty. Is a shell variable unset? The directory remembers its position, so you can leave it out.");
        }
        if (overwrite) {
            throw new UsageException("--incremental adds to the directory, and goes with neither --overwrite nor"
                    + " --delete-target-dir. To start again, delete the directory.");
        }
        return Optional.of(new IncrementSpec(mode, checkColumn, lastValue));
    }
}
