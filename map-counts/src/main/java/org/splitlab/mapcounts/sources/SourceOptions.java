package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOptions;
import org.splitlab.jobs.Commands;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.RealFiles;
import org.splitlab.mapcounts.tables.TableSource;
import org.splitlab.messages.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The SOURCE of a command, as a picocli mixin. It takes all positional parameters as paths. */
public final class SourceOptions {
    @Parameters(index = "0..*", paramLabel = "PATH", description = "Real files, directories or globs.")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--files",
            paramLabel = "COUNTxSIZE,...",
            description = "Simulated files, in this order, as in 1000x10k,1x1g.gz.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--listing", paramLabel = "FILE", description = "The saved output of hdfs dfs -ls -R.")
    private java.nio.file.@Nullable Path listing;

    @Option(names = "--scenario", paramLabel = "FILE", description = "YAML that names files, blocks, hosts and racks.")
    private java.nio.file.@Nullable Path scenario;

    @Mixin
    private ClusterOptions cluster = new ClusterOptions();

    @Mixin(name = "table")
    private TableOptions table = new TableOptions();

    @Spec
    private CommandSpec spec;

    /**
     * Reads a SOURCE from its words, as in {@code parse("--files", "4x1k")}.
     *
     * @throws UsageException if they are no SOURCE
     */
    public static SourceOptions parse(String... words) {
        SourceOptions options = new SourceOptions();
        try {
            Commands.configure(new CommandLine(options)).parseArgs(words);
        } catch (CommandLine.ParameterException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        return options;
    }

    /** Lists the files, simulates them, or connects to the table. */
    public Source open(Configuration conf) throws IOException {
        long given = Stream.of(
                        !paths.isEmpty(), !files.isEmpty(), listing != null, scenario != null, table.namesDatabase())
                .filter(Boolean::booleanValue)
                .count();
        if (given != 1) {
            throw new UsageException((given == 0 ? "Give a source" : "Give only one source")
                    + ": paths, --files, --listing, --scenario, or --connect with --table.");
        }
        if (cluster.anyGiven() && files.isEmpty() && listing == null) {
            throw new UsageException("--block-size, --nodes, --racks, --replication and --seed go only with --files "
                    + "or --listing. Other sources say for themselves where their data lies.");
        }
        if (table.namesDatabase()) {
            return TableSource.open(table, conf);
        }
        refuseTableOptions();
        if (!paths.isEmpty()) {
            return FileSource.real(
                    RealFiles.list(paths.stream().map(UserPaths::parse).toList(), conf));
        }
        SimulatedFiles simulated = simulate(conf);
        return FileSource.simulated(
                simulated.listing().build(),
                simulated.cluster().nodeCount(),
                simulated.cluster().rackCount());
    }

    private void refuseTableOptions() {
        for (OptionSpec option :
                Objects.requireNonNull(spec.mixins().get("table")).options()) {
            if (!option.originalStringValues().isEmpty()) {
                throw new UsageException(option.longestName() + " goes only with --connect."
                        + (option.shortestName().equals("-m") ? " For files, use --maps." : ""));
            }
        }
    }

    private SimulatedFiles simulate(Configuration conf) throws IOException {
        if (scenario != null) {
            return Scenario.read(new SavedText(scenario), conf);
        }
        SimulatedFiles simulated = new SimulatedFiles(cluster.cluster(), conf);
        if (listing != null) {
            new SavedListing(new SavedText(listing), simulated, cluster.blockSize(conf), cluster.givenReplication())
                    .read();
        } else {
            FileSpec.addAll(
                    FileSpec.parse(String.join(",", files)),
                    simulated,
                    cluster.blockSize(conf),
                    cluster.replication(conf));
        }
        return simulated;
    }
}
