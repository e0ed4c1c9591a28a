package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.formats.summing.Bytes;
import org.splitlab.formats.summing.WordTable;
import org.splitlab.testdata.NaiveWordCount;

class WordTallyTest {
    /** A stand-in for the shuffle: batches of a few words, merged in the order of their first. */
    private static final class Batches implements RunSink {
        private final List<byte[][]> sent = new ArrayList<>();
        private final CountBatch.Writer batch = new CountBatch.Writer();
        private byte[] firstWord;
        private int runs;

        @Override
        public void accept(byte[] bytes, int start, int length, long count) {
            if (batch.size() == 0) {
                firstWord = Arrays.copyOfRange(bytes, start, start + length);
            }
            batch.add(bytes, start, length, count);
            if (batch.size() > 40) {
                send();
            }
        }

        @Override
        public void endRun() {
            runs++;
            if (batch.size() > 0) {
                send();
            }
        }

        private void send() {
            sent.add(new byte[][] {firstWord, Arrays.copyOf(batch.bytes(), batch.size())});
            batch.clear();
        }

        String merged() throws IOException {
            StringBuilder lines = new StringBuilder();
            CountReport report = new CountReport(
                    false, "\t", new TopWords(0), (bytes, length) -> lines.append(new String(bytes, 0, length, UTF_8))
                            .append('\n'));
            BatchMerger merger = new BatchMerger(report);
            sent.sort(Comparator.comparing(pair -> pair[0], Arrays::compareUnsigned));
            for (byte[][] pair : sent) {
                merger.add(pair[0], pair[1]);
            }
            merger.finish();
            report.flush();
            return lines.toString();
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "a",
                        "B",
                        "\0",
                        "7",
                        "é",
                        "e\u0301",
                        "\u0301",
                        "ﬁ",
                        "İ",
                        "日",
                        "😀",
                        "𐒀",
                        "'",
                        "’",
                        "\u00ad",
                        "-",
                        "_",
                        "seven77",
                        "x".repeat(64),
                        "y".repeat(2100),
                        " ",
                        " ",
                        "\n")
                .list()
                .ofMaxSize(300)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 400, seed = "10")
    void countsAsTheNaiveCounterDoes(@ForAll("texts") String text, @ForAll Tokens tokens) throws IOException {
        NaiveWordCount naive =
                tokens == Tokens.WORDS ? new NaiveWordCount().addUnicodeWords(text) : new NaiveWordCount().add(text);
        Batches batches = new Batches();
        WordTally tally = new WordTally(tokens, false, 1 << 20, batches);
        byte[] bytes = text.getBytes(UTF_8);

        assertThat(tally.add(bytes, bytes.length)).isEqualTo(!text.contains("\0"));
        tally.finish();

        assertThat(batches.merged()).isEqualTo(naive.lines());
    }

    @ParameterizedTest
    @EnumSource
    void aSmallBudgetMakesMoreRunsAndTheSameCounts(Tokens tokens) throws IOException {
        String text = new Random(11)
                .ints(200_000, 0, 90_000)
                .mapToObj(number -> "w".repeat(number % 20) + number)
                .collect(Collectors.joining(" "));
        Batches batches = new Batches();
        WordTally tally = new WordTally(tokens, false, 1, batches);

        tally.add(text.getBytes(UTF_8), text.length());
        tally.finish();

        assertThat(batches.runs).isGreaterThan(5);
        assertThat(batches.merged()).isEqualTo(new NaiveWordCount().add(text).lines());
    }

    @Test
    void countsPassTwoToTheThirtyFirst() throws IOException {
        Batches batches = new Batches();
        WordTable table = new WordTable(1 << 20);
        byte[] word = Arrays.copyOf("a".getBytes(UTF_8), 1 + Bytes.PADDING);
        for (int run = 0; run < 2; run++) {
            table.add(word, 0, 1, Integer.MAX_VALUE);
            table.add(word, 0, 1, Integer.MAX_VALUE);
            table.drain().forEachInOrder(batches);
            batches.endRun();
        }

        assertThat(batches.merged()).isEqualTo("a\t8589934588\n");
    }
}
