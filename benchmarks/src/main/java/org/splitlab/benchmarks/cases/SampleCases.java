package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Target.faster;
import static org.splitlab.benchmarks.inputs.Programs.LOCAL_MODE_TUNING;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.LineDigest;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;
import org.splitlab.testdata.TableGenerator;

/** Each step of the samples' walk, started as {@code hadoop jar} starts it, with the settings that Hadoop's examples get. */
public record SampleCases(Programs programs, Texts texts) {
    public List<Case> all() {
        return List.of(
                wordCounts(
                        "samples-large",
                        "Samples, 479 MB in 12 files",
                        texts.dictionaries(12),
                        faster("wordcount-summing", 8, "wordcount")),
                wordCounts("samples-small", "Samples, 3,183 plain files", texts.kernelPages(3_183)),
                invertedIndex(texts.kernelPages(3_183)),
                imports(new TableGenerator(programs.bench().scaled(1_000_000), TableGenerator.Keys.SKEWED, 1)));
    }

    private Case wordCounts(String name, String title, Corpus corpus, Target... targets) {
        WordCountCases others = new WordCountCases(programs, texts);
        Check counts = WordCountCases.counts(corpus);
        return new Case(
                name,
                title,
                List.of(
                        others.splitlab(corpus),
                        sample("wordcount-summing", corpus::directory, counts),
                        sample("wordcount-balanced", corpus::directory, counts),
                        sample("wordcount-classic", corpus::directory, counts),
                        others.example("wordcount", corpus)),
                List.of(targets));
    }

    private Case invertedIndex(Corpus corpus) {
        return new Case(
                "samples-index",
                "Samples, an index of 3,183 plain files",
                List.of(sample("inverted-index", corpus::directory, Check.EXIT_CODE)),
                List.of());
    }

    private Case imports(TableGenerator table) {
        Callable<String> url = () -> "jdbc:h2:"
                + programs.bench()
                        .input("sample-orders", directory -> table.createH2(directory.resolve("shop")))
                        .resolve("shop");
        Check rows = Check.lines(() -> programs.bench().expected("sample-orders", () -> {
            return LineDigest.of(
                    LongStream.range(0, table.rows()).mapToObj(table::csvLine).flatMap(String::lines));
        }));
        Contestant splitlab = ours(
                "splitlab",
                output -> programs.splitlab(
                        "import", "--connect", url.call(), "--table", "orders", "--target-dir", output),
                rows);
        return new Case(
                "samples-import",
                "Samples, a million rows of H2",
                List.of(splitlab, sample("import-balanced", url, rows), sample("import-classic", url, rows)),
                List.of());
    }

    private Contestant sample(String name, Callable<?> input, Check check) {
        return ours(name, output -> command(name, input.call(), output), check);
    }

    private List<String> command(String name, Object input, Path output) {
        return programs.hadoopJar(List.of(), programs.samplesJar(), name, line(LOCAL_MODE_TUNING, input, output));
    }
}
