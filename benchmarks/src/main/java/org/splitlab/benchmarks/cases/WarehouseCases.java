package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Path;
import java.util.List;
import org.splitlab.benchmarks.cases.Growth.Trial;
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

    public List<Case> width() {
        return List.of(Growth.of("small-files-fsck", "`small-files`, 100,000 files of `hdfs fsck`", factor -> {
            Listing listing = new Listing("fsck", factor * 100_000, factor * 2_000, line("-vpath=1", "-vsize=2"));
            return new Trial(smallFiles(listing), totals(listing));
        }));
    }

    /** @param columns tell {@code awk} where the path and the size are */
    private record Listing(String tool, int files, int partitions, List<String> columns) {
        String name() {
            return "warehouse-" + tool + "-" + files;
        }
    }

    private Case race(String tool, String title, int partitions, List<String> columns) {
        Listing listing = new Listing(tool, FILES, partitions, columns);
        return new Case(
                "small-files-" + tool,
                "`small-files`, ten million files of " + title,
                List.of(
                        ours("splitlab", smallFiles(listing), totals(listing)).withHeap("1g"),
                        peer("awk", output -> awk(listing), totals(listing))),
                List.of(Target.within("splitlab", 3, "awk")));
    }

    private Contestant.Command smallFiles(Listing listing) {
        return output -> programs.splitlab("small-files", "--listing", file(listing), "--json");
    }

    private List<String> awk(Listing listing) throws Exception {
        return line("mawk", listing.columns(), "-f", script("peers/sum-by-directory.awk"), file(listing));
    }

    private Check totals(Listing listing) {
        return new Check(
                () -> programs.bench().expected(listing.name(), () -> Workbench.run(awk(listing))),
                (output, printed) -> printed.replaceAll("\\s", "")
                        .replaceFirst(".*?(\"files\":\\d+).*?(,\"bytes\":\\d+).*", "$1$2"));
    }

    private Path file(Listing listing) throws Exception {
        Workbench bench = programs.bench();
        List<String> generator = line(
                "mawk",
                "-vtool=" + listing.tool(),
                "-vfiles=" + bench.scaled(listing.files()),
                "-vpartitions=" + bench.scaled(listing.partitions()),
                "-f",
                script("warehouse.awk"));
        return bench.input(
                        listing.name(),
                        directory -> Workbench.run(
                                line("bash", "-c", "\"$@\" >\"$0\"", directory.resolve("listing"), generator)))
                .resolve("listing");
    }

    private Path script(String name) {
        return programs.bench().checkout().resolve("benchmarks").resolve(name);
    }
}
