package org.splitlab.benchmarks.inputs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.splitlab.testdata.NaiveWordCount;

/** A corpus's expected outputs, worked out once by naive code that shares nothing with the jobs. */
public final class ExpectedOutputs {
    private ExpectedOutputs() {}

    public static String counts(Corpus corpus) throws Exception {
        return total(corpus, "counts", NaiveWordCount::add);
    }

    public static String unicodeWords(Corpus corpus) throws Exception {
        return total(corpus, "words", NaiveWordCount::addUnicodeWords);
    }

    public static String perFile(Corpus corpus) throws Exception {
        return byFile(
                corpus,
                "per-file",
                file -> lines(new NaiveWordCount().add(corpus.text().apply(file))));
    }

    public static String places(Corpus corpus, String word) throws Exception {
        Pattern whole = Pattern.compile("(?<!\\S)" + word + "(?!\\S)");
        return byFile(corpus, "places-" + word, file -> {
            String charPerByte = new String(corpus.text().apply(file).getBytes(UTF_8), ISO_8859_1);
            return whole.matcher(charPerByte).results().map(match -> match.start() + "\t" + word);
        });
    }

    public static String lineCount(Corpus corpus) throws Exception {
        return corpus.bench()
                .expected(
                        corpus.name() + ".lines",
                        () -> Long.toString(IntStream.range(0, corpus.files())
                                .mapToLong(file ->
                                        corpus.text().apply(file).lines().count())
                                .sum()));
    }

    private static String total(Corpus corpus, String kind, BiConsumer<NaiveWordCount, String> counting)
            throws Exception {
        return corpus.bench().expected(corpus.name() + "." + kind, () -> {
            NaiveWordCount count = new NaiveWordCount();
            IntStream.range(0, corpus.files())
                    .forEach(file -> counting.accept(count, corpus.text().apply(file)));
            return LineDigest.of(lines(count));
        });
    }

    private static String byFile(Corpus corpus, String kind, IntFunction<Stream<String>> lines) throws Exception {
        return corpus.bench()
                .expected(
                        corpus.name() + "." + kind,
                        () -> LineDigest.of(
                                IntStream.range(0, corpus.files()).boxed().flatMap(file -> lines.apply(file)
                                        .map(line -> corpus.fileName(file) + "\t" + line))));
    }

    private static Stream<String> lines(NaiveWordCount count) {
        return count.counts().entrySet().stream().map(word -> word.getKey() + "\t" + word.getValue());
    }
}
