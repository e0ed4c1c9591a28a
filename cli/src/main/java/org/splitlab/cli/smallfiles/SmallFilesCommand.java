package org.splitlab.cli.smallfiles;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.cli.SizeConverter;
import org.splitlab.cli.plans.Output;
import org.splitlab.cli.plans.PageOption;
import org.splitlab.cli.sources.SourceOptions;
import org.splitlab.mapcounts.smallfiles.SmallFiles;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "small-files",
        description = "Show the directories that have a small-files problem, worst first.",
        sortOptions = false,
        abbreviateSynopsis = true,
        modelTransformer = SourceOptions.FilesOnly.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab small-files hdfs:///user/hive/warehouse",
            "  splitlab small-files --listing fsimage.tsv.gz --html small-files.html",
            "  aws s3 ls --recursive s3://lake/ | splitlab small-files --listing -"
        })
public final class SmallFilesCommand implements Action {
    private static final int SHOWN = 20;

    @Option(
            names = "--target-size",
            paramLabel = "SIZE",
            converter = SizeConverter.class,
            description = "The size of a merged file; one under half of it is small (default: dfs.blocksize, or 128m).")
    private @Nullable Long targetSize;

    @Option(names = "--top", paramLabel = "N", description = "Directories to show (default: 20, and all in JSON).")
    private @Nullable Integer top;

    @Mixin
    private Output output;

    @Mixin
    private PageOption html;

    @Mixin
    private SourceOptions source;

    @Override
    public int run(Invocation invocation) throws IOException {
        output.check(invocation);
        html.check();
        if (top != null && top < 1) {
            throw new UsageException("--top must be 1 or more, not " + top + ".");
        }
        if (source.isEmpty()) {
            throw new UsageException("Give a source: paths, --listing, --files, --scenario or --job.");
        }
        SmallFiles found = SmallFiles.find(source.describe(), targetSize, invocation.configuration());
        found.notices().forEach(invocation.console()::notice);
        SmallFilesView view = new SmallFilesView(found, top == null ? SHOWN : top);
        html.write(view::page, invocation.console());
        output.print(invocation, view::report, () -> view.json(top == null ? Integer.MAX_VALUE : top));
        return ExitCode.OK;
    }
}
