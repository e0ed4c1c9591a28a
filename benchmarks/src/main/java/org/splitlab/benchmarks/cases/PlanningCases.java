package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Path;
import java.util.List;
import org.splitlab.benchmarks.cases.Growth.Trial;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;
import org.splitlab.benchmarks.inputs.Workbench;

/** The commands that count maps. Their files are small, so the right count under TextInputFormat is one map a file. */
public record PlanningCases(Programs programs, Texts texts) {
    private static final List<String> LARGE_CLUSTER = line("--nodes", 1_000, "--racks", 25);

    public List<Case> scale() {
        Trial four = simulated("compare", 4, List.of());
        Trial many = simulated("compare", scaled(100_000), List.of());
        return List.of(
                new Case(
                        "compare-100000",
                        "`compare` on simulated files",
                        List.of(
                                ours("4-files", four.command(), four.check()),
                                ours("100000-files", many.command(), many.check())),
                        List.of(Target.within("100000-files", 3, "4-files"))),
                Growth.of(
                        "compare-million",
                        "`compare`, 100,000 files on 1,000 nodes, 2 GB heap",
                        "2g",
                        factor -> simulated("compare", factor * scaled(100_000), LARGE_CLUSTER)),
                Growth.of(
                        "plan-million",
                        "`explain --format combine-balanced`, the same",
                        "2g",
                        factor -> new Trial(
                                output -> programs.splitlab(
                                        "explain",
                                        "--format",
                                        "combine-balanced",
                                        "--files",
                                        factor * scaled(100_000) + "x10k",
                                        LARGE_CLUSTER),
                                Check.EXIT_CODE)),
                real("compare-real", "`compare`, 5,000 real files", texts.tinyFiles(5_000), "compare"));
    }

    public List<Case> width() {
        Corpus few = texts.tinyFiles(50);
        return List.of(
                real("compare-run", "`compare --run`, 50 files", few, "compare", "--run"),
                Growth.of(
                        "explain",
                        "`explain`, 10,000 files",
                        factor -> simulated("explain", factor * scaled(10_000), line("--format", "text"))),
                Growth.of(
                        "tune",
                        "`tune`, 10,000 files",
                        factor -> simulated("tune", factor * scaled(10_000), line("--maps", 20))),
                Growth.of(
                        "baseline-record",
                        "`baseline record`, 50 files",
                        factor -> new Trial(
                                output -> programs.splitlab(
                                        "baseline",
                                        "record",
                                        output,
                                        few.times(factor).directory()),
                                Check.EXIT_CODE)),
                Growth.of(
                        "baseline-check",
                        "`baseline check`, 50 files",
                        factor -> new Trial(
                                output -> programs.splitlab("baseline", "check", baseline(few.times(factor))),
                                Check.EXIT_CODE)));
    }

    private Path baseline(Corpus corpus) throws Exception {
        Path file = programs.bench().directory("baseline.json");
        Workbench.run(programs.splitlab("baseline", "record", file, corpus.directory(), "--overwrite"));
        return file;
    }

    private Trial simulated(String command, int files, List<String> options) {
        return new Trial(
                output -> programs.splitlab(command, "--files", files + "x10k", options, "--json"), textMaps(files));
    }

    private Case real(String name, String title, Corpus small, Object... command) {
        return Growth.of(name, title, factor -> {
            Corpus corpus = small.times(factor);
            return new Trial(
                    output -> programs.splitlab(line(command), corpus.directory(), "--json"), textMaps(corpus.files()));
        });
    }

    private static Check textMaps(int files) {
        return Check.printed("\"format\" *: *\"text\".*?\"maps\" *: *(\\d+)", files);
    }

    private int scaled(int files) {
        return programs.bench().scaled(files);
    }
}
