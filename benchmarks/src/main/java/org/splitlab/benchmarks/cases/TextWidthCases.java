package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.cases.WordCountCases.counts;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.splitlab.benchmarks.cases.Growth.Trial;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.ExpectedOutputs;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;
import org.splitlab.benchmarks.peers.LineJob;
import org.splitlab.formats.files.BalancedCombineInputFormat;

/** Text of other shapes, the other options, and the other ways in. */
public record TextWidthCases(Programs programs, Texts texts) {
    private static final String SOUGHT = "river";

    public List<Case> all() {
        Corpus english = texts.english(5);
        Corpus foreign = texts.translations(5);
        Function<Corpus, Check> words = corpus -> Check.lines(() -> ExpectedOutputs.unicodeWords(corpus));
        return List.of(
                count("english", "English, 20 MB", english),
                count("languages", "Chinese, Japanese, Korean and Italian, 15 MB", foreign),
                count("long-words", "Words of 60 letters, 20 MB", texts.randomWords(5, 60, 50_000)),
                count("distinct-words", "Mostly distinct words, 1 million", texts.randomWords(3, 11, Long.MAX_VALUE)),
                count("bzip2", "bzip2, 4 MB of text", texts.english(1).compressed(".bz2")),
                count("utf-16", "UTF-16 with a BOM, 40 MB", english.encoded(StandardCharsets.UTF_16)),
                growth(
                        "encoding",
                        "`--encoding GB18030`, 11 MB",
                        foreign.encoded(Charset.forName("GB18030")),
                        WordCountCases::counts,
                        "wordcount",
                        "--encoding",
                        "GB18030"),
                growth("words", "`--tokens words`, English, 20 MB", english, words, "wordcount", "--tokens", "words"),
                growth(
                        "words-languages",
                        "`--tokens words`, other languages, 15 MB",
                        foreign,
                        words,
                        "wordcount",
                        "--tokens",
                        "words"),
                growth(
                        "per-file",
                        "`--per-file`, 5,000 files",
                        texts.tinyFiles(5_000),
                        corpus -> Check.linesByFileName(() -> ExpectedOutputs.perFile(corpus)),
                        "wordcount",
                        "--per-file"),
                growth(
                        "locate",
                        "`locate`, 20 MB",
                        english,
                        corpus -> Check.linesByFileName(() -> ExpectedOutputs.places(corpus, SOUGHT)),
                        "locate",
                        "--word",
                        SOUGHT),
                Growth.of(
                        "hadoop-jar",
                        "`hadoop jar` in local mode, 20 MB",
                        factor -> throughHadoopJar(english.times(factor))),
                Growth.of("generate-text", "`generate text`, 20 MB", this::generate),
                lineReader("lines-large", "A user's job on lines, 479 MB", texts.dictionaries(12)),
                lineReader("lines-small", "A user's job on lines, 3,183 files", texts.kernelPages(3_183)));
    }

    private Case count(String name, String title, Corpus small) {
        return growth(name, title, small, WordCountCases::counts, "wordcount");
    }

    private Case growth(String name, String title, Corpus small, Function<Corpus, Check> check, Object... command) {
        return Growth.of(name, title, factor -> {
            Corpus corpus = small.times(factor);
            return new Trial(
                    output -> programs.splitlab(line(command), corpus.directory(), output), check.apply(corpus));
        });
    }

    private Trial generate(int factor) {
        int size = programs.bench().scaled(4_000_000);
        return new Trial(
                output -> programs.splitlab(
                        "generate",
                        "text",
                        output,
                        "--files",
                        5 * factor,
                        "--size",
                        size,
                        "--sizes",
                        "equal",
                        "--json"),
                Check.printed("\"bytes\" *: *(\\d+)", 5L * factor * size));
    }

    private Trial throughHadoopJar(Corpus corpus) {
        return new Trial(
                output ->
                        programs.hadoopJar(List.of(), programs.splitlabJar(), "wordcount", corpus.directory(), output),
                counts(corpus));
    }

    /** The same job with the same settings, but for its InputFormat. */
    private Case lineReader(String name, String title, Corpus corpus) {
        Check lines = Check.printed(() -> ExpectedOutputs.lineCount(corpus));
        return new Case(
                name,
                title,
                List.of(
                        ours(
                                "combine-balanced",
                                output -> lineJob(BalancedCombineInputFormat.class.getName(), corpus),
                                lines),
                        peer("combine", output -> lineJob(CombineTextInputFormat.class.getName(), corpus), lines)),
                List.of(Target.faster("combine-balanced", 1, "combine")));
    }

    private List<String> lineJob(String format, Corpus corpus) throws Exception {
        return programs.onHadoop(
                line(programs.ownClasses(), programs.splitlabJar()),
                LineJob.class.getName(),
                "-Dmapreduce.job.inputformat.class=" + format,
                WordCountCases.tuning("multifilewc", corpus),
                corpus.directory());
    }
}
