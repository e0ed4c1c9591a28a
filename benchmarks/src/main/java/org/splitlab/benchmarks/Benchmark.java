package org.splitlab.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.splitlab.benchmarks.cases.Case;
import org.splitlab.benchmarks.cases.ClusterStartCases;
import org.splitlab.benchmarks.cases.Contestant;
import org.splitlab.benchmarks.cases.ExplainCases;
import org.splitlab.benchmarks.cases.ImportCases;
import org.splitlab.benchmarks.cases.ImportWidthCases;
import org.splitlab.benchmarks.cases.IncrementalCases;
import org.splitlab.benchmarks.cases.LocalModeCases;
import org.splitlab.benchmarks.cases.PackedTextCases;
import org.splitlab.benchmarks.cases.PlanningCases;
import org.splitlab.benchmarks.cases.SampleCases;
import org.splitlab.benchmarks.cases.SlowStoreCases;
import org.splitlab.benchmarks.cases.TextWidthCases;
import org.splitlab.benchmarks.cases.WarehouseCases;
import org.splitlab.benchmarks.cases.WordCountCases;
import org.splitlab.benchmarks.cases.YarnCases;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Server;
import org.splitlab.benchmarks.inputs.Texts;
import org.splitlab.benchmarks.inputs.Workbench;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        description = "Times splitlab beside its peers, and prints Markdown tables.",
        sortOptions = false)
public final class Benchmark implements Callable<Integer> {
    private final Path checkout = Path.of(System.getProperty("splitlab.root"));

    @Parameters(paramLabel = "CASE", description = "Cases, or groups of them; all by default.")
    private List<String> chosen = new ArrayList<>();

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "CONTESTANT",
            description = "Run only these; others keep their saved results.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--skip", split = ",", paramLabel = "CONTESTANT", description = "Run all but these.")
    private List<String> skipped = new ArrayList<>();

    @Option(
            names = "--work",
            paramLabel = "DIR",
            description = "Where peers, inputs and results are kept (benchmarks/target/work).")
    private Path work = checkout.resolve("benchmarks/target/work");

    @Option(names = "--scale", paramLabel = "SHARE", description = "Shrink the inputs, for instance to 0.01.")
    private double scale = 1;

    @Mixin
    private Race race = new Race();

    @Option(names = "--list", description = "Only name the groups, cases and contestants.")
    private boolean list;

    @Option(names = "--prepare", description = "Only download the peers and make the inputs and expected outputs.")
    private boolean prepare;

    @Option(names = "--report", description = "Only print the saved results.")
    private boolean reportOnly;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        Runtime.getRuntime().addShutdownHook(new Thread(Server::stopAll));
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Workbench bench = new Workbench(checkout, work.toAbsolutePath().normalize(), scale);
        Map<String, List<Case>> groups = groups(new Programs(bench));
        List<String> unknown = unknownNames(groups);
        if (!unknown.isEmpty()) {
            System.err.println("No group, case or contestant is named " + unknown + ". Try --list.");
            return 2;
        }
        boolean right = true;
        for (Map.Entry<String, List<Case>> group : groups.entrySet()) {
            Report report = new Report();
            for (Case work : group.getValue()) {
                if (chosen.isEmpty() || chosen.contains(group.getKey()) || chosen.contains(work.name())) {
                    right &= perform(group.getKey(), work, bench, report);
                }
            }
            report.print(group.getKey() + (scale == 1 ? "" : ", at scale " + scale));
        }
        return right ? 0 : 1;
    }

    private static Map<String, List<Case>> groups(Programs programs) {
        Texts texts = new Texts(programs.bench());
        Map<String, List<Case>> groups = new LinkedHashMap<>();
        groups.put("wordcount", new WordCountCases(programs, texts).local());
        groups.put("samples", new SampleCases(programs, texts).all());
        groups.put("local-mode", new LocalModeCases(programs, texts).all());
        groups.put("yarn", new YarnCases(programs, texts).all());
        groups.put("store", new SlowStoreCases(programs, texts).all());
        PlanningCases planning = new PlanningCases(programs, texts);
        WarehouseCases warehouse = new WarehouseCases(programs);
        groups.put("import", new ImportCases(programs).all());
        groups.put("scale", planning.scale());
        groups.put("warehouse", warehouse.all());
        groups.put(
                "width",
                Stream.of(
                                new TextWidthCases(programs, texts).all(),
                                new PackedTextCases(programs, texts).all(),
                                new ImportWidthCases(programs).all(),
                                new IncrementalCases(programs).all(),
                                planning.width(),
                                new ExplainCases(programs, texts).all(),
                                warehouse.width(),
                                new ClusterStartCases(programs).all())
                        .flatMap(List::stream)
                        .toList());
        return groups;
    }

    private List<String> unknownNames(Map<String, List<Case>> groups) {
        List<String> unknown = new ArrayList<>(Programs.line(chosen, only, skipped));
        unknown.removeAll(groups.keySet());
        groups.values().stream().flatMap(List::stream).forEach(work -> {
            unknown.removeIf(work.name()::equals);
            unknown.removeAll(names(work.contestants()));
        });
        return unknown;
    }

    private boolean perform(String group, Case work, Workbench bench, Report report) throws Exception {
        List<Contestant> contestants = work.contestants().stream()
                .filter(each -> (only.isEmpty() || only.contains(each.name())) && !skipped.contains(each.name()))
                .toList();
        Path scratch = bench.directory("scratch");
        boolean right = true;
        if (list) {
            System.out.printf("%-10s %-22s %s%n", group, work.name(), String.join(" ", names(contestants)));
        } else if (prepare) {
            for (Contestant contestant : contestants) {
                contestant.command().writingTo(Run.emptyOutputIn(scratch));
                contestant.check().expected().call();
            }
        } else {
            Results results = new Results(bench.directory("results").resolve(work.name()));
            right = reportOnly || race.run(work, contestants, results, scratch);
            report.add(work, results);
        }
        Server.stopAll();
        return right;
    }

    private static List<String> names(List<Contestant> contestants) {
        return contestants.stream().map(Contestant::name).toList();
    }
}
