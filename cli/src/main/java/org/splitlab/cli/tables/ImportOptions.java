package org.splitlab.cli.tables;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.ImportSpec;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.UnmatchedArgsBinding;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** The options of {@code import}. The names are Sqoop's. */
final class ImportOptions {
    @Mixin
    private TableOptions table = new TableOptions();

    @Option(names = "--target-dir", paramLabel = "DIR", description = "A new directory for the output. Required.")
    private @Nullable String target;

    @Option(
            names = {"--overwrite", "--delete-target-dir"},
            description = "Replace an earlier output, once the new one is complete.")
    private boolean overwrite;

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Option(
            names = "--validate",
            description = "Read the files back, and compare their rows with one unsplit read of the source.")
    private boolean validate;

    @Unmatched
    private List<String> unknown = new ArrayList<>();

    /** Picocli fills an {@code @Unmatched} field of a command, but not one of a mixin. */
    @Spec(Spec.Target.MIXEE)
    void collectUnknownOf(CommandSpec command) {
        command.addUnmatchedArgsBinding(UnmatchedArgsBinding.forStringArrayConsumer(new ISetter() {
            @Override
            public <T> @Nullable T set(@Nullable T words) {
                unknown = words instanceof String[] given ? List.of(given) : List.of();
                return words;
            }
        }));
    }

    TableOptions table() {
        return table;
    }

    OutputOptions output() {
        return output;
    }

    /** Refuses a command line that makes no sense, before any work is spent on it. */
    void check() {
        if (!unknown.isEmpty()) {
            throw SqoopFlags.refuse(unknown.get(0));
        }
        target();
        output.check();
    }

    ImportSpec toSpec() {
        return new ImportSpec(table.toInput(), output.toOutput(), target(), overwrite, output.compress(), validate);
    }

    private Path target() {
        if (target == null) {
            throw new UsageException("Name a directory for the output with --target-dir DIR.");
        }
        return UserPaths.parse(target);
    }
}
