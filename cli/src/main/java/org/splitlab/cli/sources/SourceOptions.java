package org.splitlab.cli.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.tables.TableOptions;
import org.splitlab.dbimport.DatabaseInput;
import org.splitlab.dbimport.SampleDatabase;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.sources.ClusterSpec;
import org.splitlab.mapcounts.sources.DatabaseTable;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.SavedJob;
import org.splitlab.mapcounts.sources.SavedListing;
import org.splitlab.mapcounts.sources.Scenario;
import org.splitlab.mapcounts.sources.SimulatedFiles;
import org.splitlab.mapcounts.sources.SourceSpec;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import org.splitlab.userjobs.Program;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The SOURCE of a command, as a picocli mixin. It takes all positional parameters as paths. */
public final class SourceOptions {
    private static final String KINDS =
            ": paths, --files, --listing, --scenario, --connect with --table, --jar or --job.";

    @Parameters(index = "0..*", paramLabel = "PATH", description = "Real files, directories or globs.")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--files",
            paramLabel = "COUNTxSIZE,...",
            description = "Simulated files, in this order, as in 1000x10k,1x1g.gz.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = "--listing",
            paramLabel = "FILE",
            description =
                    "The saved output of hdfs dfs -ls -R, hdfs fsck -files -blocks -locations, hdfs oiv -p Delimited "
                            + "or aws s3 ls --recursive, plain or compressed; - for stdin.")
    private @Nullable Path listing;

    @Option(names = "--scenario", paramLabel = "FILE", description = "YAML that names files, blocks, hosts and racks.")
    private @Nullable Path scenario;

    @Option(
            names = "--jar",
            paramLabel = "JAR",
            description = "The job that this jar's driver submits. Its arguments follow --, and {output} in them "
                    + "stands for a scratch directory.")
    private @Nullable Path jar;

    @Option(names = "--main", paramLabel = "CLASS", description = "The driver's class (default: the jar's Main-Class).")
    private @Nullable String mainClass;

    @Option(
            names = "--job",
            paramLabel = "FILE",
            description = "A saved job.xml or job_conf.xml. Another source beside it replaces its input.")
    private @Nullable Path job;

    @Option(
            names = "--block-size",
            paramLabel = "SIZE",
            description = "The block size of simulated files (default: dfs.blocksize, or 128m).")
    private @Nullable String blockSize;

    @Option(names = "--nodes", paramLabel = "N", description = "Nodes in the simulated cluster (default: 1).")
    private @Nullable Integer nodes;

    @Option(names = "--racks", paramLabel = "N", description = "Racks in the simulated cluster (default: 1).")
    private @Nullable Integer racks;

    @Option(
            names = "--replication",
            paramLabel = "N",
            description = "Replicas of each simulated block (default: a listing's own, dfs.replication, or 3).")
    @SettingKey(ClusterSpec.REPLICATION)
    private @Nullable Integer replication;

    @Option(names = "--seed", paramLabel = "N", description = "Decides which nodes hold each block (default: 1).")
    private @Nullable Long seed;

    @Mixin(name = "table")
    private TableOptions table = new TableOptions();

    @Spec
    private CommandSpec spec;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    /** Takes the options for tables and drivers from a command that reads only files. */
    public static final class FilesOnly implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            for (OptionSpec option : List.copyOf(command.options())) {
                boolean ofTable = command.mixins().values().stream()
                        .map(mixin -> mixin.mixins().get("table"))
                        .anyMatch(table -> table != null && table.options().contains(option));
                if (ofTable || List.of("--jar", "--main").contains(option.longestName())) {
                    command.remove(option);
                }
            }
            return command;
        }
    }

    /** The one source that the options name. A command that takes {@code --jar} asks for the {@link #program} first. */
    public SourceSpec describe() {
        if (program().isPresent()) {
            throw new UsageException("This command doesn't take --jar.");
        }
        if (job != null) {
            return new SavedJob(job, besideJob().orElse(null));
        }
        if (named().isEmpty()) {
            throw new UsageException("Give a source" + KINDS);
        }
        return besideJob().orElseThrow();
    }

    /** The driver that {@code --jar} names, with <code>{output}</code> still in its arguments. */
    public Optional<Program> program() {
        if (jar == null && mainClass != null) {
            throw new UsageException("--main goes only with --jar.");
        }
        if (jar != null && job != null) {
            throw new UsageException("Give --jar or --job, not both. A saved job's classes come by -libjars.");
        }
        return Optional.ofNullable(jar)
                .map(file ->
                        new Program(file, mainClass, paths.subList(ownPaths().size(), paths.size())));
    }

    /** Whether there is a {@code --jar} or a {@code --job}. */
    public boolean namesJob() {
        return program().isPresent() || job != null;
    }

    /** Whether the options name no source at all. */
    public boolean isEmpty() {
        return !namesJob() && named().isEmpty();
    }

    /** The source other than {@code --jar} and {@code --job}, if there is one. */
    public Optional<SourceSpec> besideJob() {
        List<SourceSpec> named = named();
        if (named.size() > 1) {
            throw new UsageException("Give only one source" + KINDS);
        }
        if (files.isEmpty() && listing == null && !cluster().equals(ClusterSpec.DEFAULT)) {
            throw new UsageException("--block-size, --nodes, --racks, --replication and --seed go only with --files "
                    + "or --listing. Other sources have block locations of their own.");
        }
        if (!table.namesDatabase()) {
            refuseTableOptions();
        }
        return named.stream().findFirst();
    }

    /** The database, if it is the only source and no table or query is named. */
    public Optional<DatabaseInput> wholeDatabase() {
        boolean alone = !namesJob()
                && paths.isEmpty()
                && files.isEmpty()
                && listing == null
                && scenario == null
                && cluster().equals(ClusterSpec.DEFAULT);
        return alone && table.namesDatabase() && !table.namesRows()
                ? Optional.of(table.toDatabase())
                : Optional.empty();
    }

    /** With {@code --jar}, the words after {@code --} are the driver's; and all of them if there is no {@code --}. */
    private List<String> ownPaths() {
        if (jar == null) {
            return paths;
        }
        List<String> words = command.commandLine().getParseResult().originalArgs();
        int afterDashes = words.size() - words.indexOf("--") - 1;
        return paths.subList(0, Math.max(0, paths.size() - afterDashes));
    }

    /** Each kind of source is registered here. */
    private List<SourceSpec> named() {
        List<SourceSpec> named = new ArrayList<>();
        if (!ownPaths().isEmpty()) {
            named.add(new RealPaths(ownPaths().stream().map(UserPaths::parse).toList()));
        }
        if (!files.isEmpty()) {
            ClusterSpec cluster = cluster();
            named.add(blaming("--files", () -> new SimulatedFiles(String.join(",", files), cluster)));
        }
        if (listing != null) {
            named.add(new SavedListing(listing.toString().equals("-") ? Path.of("/dev/stdin") : listing, cluster()));
        }
        if (scenario != null) {
            named.add(new Scenario(scenario));
        }
        if (table.namesDatabase()) {
            named.add(new DatabaseTable(table.toInput()));
        }
        return named;
    }

    /** For a command whose first positional parameter is not part of its source. */
    public Optional<String> removeFirstPath() {
        return paths.isEmpty() ? Optional.empty() : Optional.of(paths.remove(0));
    }

    /** Lets {@code --table} and {@code --query} do without {@code --connect}. */
    public void defaultDatabase(String url) {
        if (table.namesRows() && !table.namesDatabase()) {
            table.useSample(url, SampleDatabase.TABLE);
        }
    }

    private ClusterSpec cluster() {
        blaming("--block-size", () -> ByteSize.parse(Objects.requireNonNullElse(blockSize, "1")));
        return blaming("--nodes and --racks", () -> new ClusterSpec(blockSize, nodes, racks, replication, seed));
    }

    /** Puts the options' names in front of a refusal, since the records know no flags. */
    private static <T> T blaming(String options, Supplier<T> value) {
        try {
            return value.get();
        } catch (UsageException e) {
            throw new UsageException(options + ": " + e.getMessage());
        }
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
}
