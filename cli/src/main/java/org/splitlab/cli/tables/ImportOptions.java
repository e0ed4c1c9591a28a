package org.splitlab.cli.tables;

import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.ImportSpec;
import org.splitlab.dbimport.incremental.IncrementSpec;
import org.splitlab.dbimport.schema.TableDirectories;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code import}. The names are Sqoop's. */
final class ImportOptions {
    @Mixin
    private TableOptions table = new TableOptions();

    @Option(names = "--target-dir", paramLabel = "DIR", description = "A new directory for the output.")
    private @Nullable String target;

    @Option(
            names = "--warehouse-dir",
            paramLabel = "DIR",
            description = "In place of --target-dir: write to DIR/TABLE.")
    private @Nullable String warehouse;

    @Option(
            names = {"--overwrite", "--delete-target-dir"},
            description = "Replace an earlier output, once the new one is complete.")
    private boolean overwrite;

    @Mixin
    private IncrementalOptions incremental = new IncrementalOptions();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Option(
            names = "--validate",
            description = "Read the files back, and compare their rows with one unsplit read of the source.")
    private boolean validate;

    @Mixin
    IgnoredOptions ignored = new IgnoredOptions();

    TableOptions table() {
        return table;
    }

    OutputOptions output() {
        return output;
    }

    /** Refuses a command line that makes no sense, before any work is spent on it. */
    void check() {
        target();
        output.check();
        increment();
    }

    Optional<IncrementSpec> increment() {
        return incremental.toSpec(overwrite);
    }

    ImportSpec toSpec() {
        return new ImportSpec(table.toInput(), output.toOutput(), target(), overwrite, output.compress(), validate);
    }

    Path target() {
        if (warehouse != null) {
            if (target != null) {
                throw new UsageException("Give --target-dir or --warehouse-dir, not both.");
            }
            return new Path(UserPaths.parse(warehouse), TableDirectories.of(table.unquotedTable()));
        }
        if (target == null) {
            throw new UsageException("Name a directory for the output with --target-dir DIR.");
        }
        return UserPaths.parse(target);
    }
}
