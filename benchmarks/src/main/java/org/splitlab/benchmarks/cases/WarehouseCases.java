package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Path;
import java.util.List;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Workbench;

/** {@code small-files} on the listing of a whole warehouse, against {@code awk} summing it by directory. */
public record WarehouseCases(Programs programs) {
    private static final int FILES = 10_000_000;

    public List<Case> all() {
        return List.of(
                race("ls", "`hdfs dfs -ls -R`, 10,000 partitions", 10_000, line("-vpath=8", "-vsize=5")),
                race("s3", "`aws s3 ls`, a million partitions", 1_000_000, line("-vpath=4", "-vsize=3")),
                race(
                        "oiv",
                        "`hdfs oiv`, a million partitions, scattered",
                        1_000_000,
                        line("-F\t", "-vpath=1", "-vsize=7")));
    }

    private Case race(String tool, String title, int partitions, List<String> columns) {
        Contestant.Command awk =
                output -> line("mawk", columns, "-f", script("peers/sum-by-directory.awk"), listing(tool, partitions));
        Contestant.Command splitlab =
                output -> programs.splitlab("small-files", "--listing", listing(tool, partitions), "--json");
        Check totals = new Check(
                () -> programs.bench().expected("warehouse-" + tool, () -> Workbench.run(awk.writingTo(Path.of("")))),
                (output, printed) -> printed.replaceAll("\\s", "")
                        .replaceFirst(".*?(\"files\":\\d+).*?(,\"bytes\":\\d+).*", "$1$2"));
        return new Case(
                "small-files-" + tool,
                "`small-files`, ten million files of " + title,
                List.of(ours("splitlab", splitlab, totals).withHeap("1g"), peer("awk", awk, totals)),
                List.of(Target.within("splitlab", 3, "awk")));
    }

    private Path listing(String tool, int partitions) throws Exception {
        Workbench bench = programs.bench();
        List<String> generator = line(
                "mawk",
                "-vtool=" + tool,
                "-vfiles=" + bench.scaled(FILES),
                "-vpartitions=" + bench.scaled(partitions),
                "-f",
                script("warehouse.awk"));
        return bench.input(
                        "warehouse-" + tool,
                        directory -> Workbench.run(
                                line("bash", "-c", "\"$@\" >\"$0\"", directory.resolve("listing"), generator)))
                .resolve("listing");
    }

    private Path script(String name) {
        return programs.bench().checkout().resolve("benchmarks").resolve(name);
    }
}
