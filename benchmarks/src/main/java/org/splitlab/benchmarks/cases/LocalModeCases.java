package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.cases.Target.faster;
import static org.splitlab.benchmarks.cases.WordCountCases.counts;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.splitlab.benchmarks.cases.Growth.Trial;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.LineDigest;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;

/** Jobs of one map a file, whose time in local mode is the cost of a task. */
public record LocalModeCases(Programs programs, Texts texts) {
    public List<Case> all() {
        return List.of(
                againstRunJar(texts.kernelPages(3_183)),
                growth(
                        "maps-jar",
                        "`jar`, 1,000 maps",
                        corpus -> new Trial(output -> example(corpus, output), counts(corpus))),
                growth("maps-streaming", "`streaming`, 1,000 maps and no reducer", this::countLines),
                growth(
                        "maps-wordcount",
                        "`wordcount`, 1,000 maps",
                        corpus -> new Trial(
                                output -> programs.splitlab(
                                        "wordcount", "--maps", corpus.files(), corpus.directory(), output),
                                counts(corpus))));
    }

    private Case againstRunJar(Corpus corpus) {
        Contestant runJar = peer(
                "run-jar",
                output ->
                        programs.hadoopJar(List.of(), programs.examplesJar(), "wordcount", corpus.directory(), output),
                counts(corpus));
        return new Case(
                "jar-wordcount",
                "Hadoop's `wordcount` example, 3,183 files and as many maps",
                List.of(ours("splitlab", output -> example(corpus, output), counts(corpus)), runJar),
                List.of(faster("splitlab", 4, "run-jar")));
    }

    private List<String> example(Corpus corpus, Path output) throws Exception {
        return programs.splitlab("jar", programs.examplesJar(), "wordcount", corpus.directory(), output);
    }

    private Trial countLines(Corpus corpus) {
        return new Trial(
                output -> programs.splitlab(
                        "streaming",
                        "-input",
                        corpus.directory(),
                        "-output",
                        output,
                        "-mapper",
                        "wc -l",
                        "-reducer",
                        "NONE"),
                Check.lines(() -> LineDigest.of(IntStream.range(0, corpus.files())
                        .mapToObj(file -> corpus.text().apply(file).lines().count() + "\t"))));
    }

    private Case growth(String name, String title, Function<Corpus, Trial> trial) {
        return Growth.of(
                name, title, factor -> trial.apply(texts.tinyFiles(1_000).times(factor)));
    }
}
