package org.splitlab.testdata;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Writes a seeded corpus, and beside it the word count that it must give. */
public final class TextGenerator {
    /** Its name begins with an underscore, so no job takes it for input. */
    public static final String EXPECTED_COUNTS = "_expected-counts.tsv";

    private static final int WORDS_PER_LINE = 12;
    private static final int DIRECTORIES_PER_LEVEL = 4;
    private static final int BUFFER_BYTES = 1 << 16;

    private final TextSpec spec;
    private final SplittableRandom random;
    private final Vocabulary vocabulary;
    private final byte[] buffer = new byte[BUFFER_BYTES + Vocabulary.MAX_WORD_BYTES];

    /** What was written. The bytes are those of the text, before compression. */
    public record Corpus(int files, long bytes, long words, long distinctWords) {}

    private TextGenerator(TextSpec spec) {
        this.spec = spec;
        random = new SplittableRandom(spec.seed());
        vocabulary = new Vocabulary(spec.vocabulary(), spec.script());
    }

    public static Corpus generate(TextSpec spec, FileSystem fs, Path directory) throws IOException {
        return new TextGenerator(spec).writeAll(fs, directory);
    }

    private Corpus writeAll(FileSystem fs, Path directory) throws IOException {
        long bytes = 0;
        for (int file = 0; file < spec.files(); file++) {
            TextCodec codec = spec.codecs().get(file % spec.codecs().size());
            String name = nextDirectories() + String.format(Locale.ROOT, "text-%05d.txt", file) + codec.suffix();
            try (OutputStream out = codec.compress(fs.create(new Path(directory, name), false))) {
                bytes += writeText(nextSize(), out);
            }
        }
        try (OutputStream out = new BufferedOutputStream(fs.create(new Path(directory, EXPECTED_COUNTS), false))) {
            vocabulary.writeCounts(out);
        }
        return new Corpus(spec.files(), bytes, vocabulary.drawn(), vocabulary.distinctDrawn());
    }

    private String nextDirectories() {
        return random.ints(spec.depth(), 0, DIRECTORIES_PER_LEVEL)
                .mapToObj(choice -> "dir-" + choice + "/")
                .collect(Collectors.joining());
    }

    private long nextSize() {
        double factor =
                switch (spec.sizes()) {
                    case EQUAL -> 1;
                    case UNIFORM -> 2 * random.nextDouble();
                    // Twelve uniform numbers sum to a near-normal one, by a recipe that no Java release can change.
                    case LOGNORMAL -> StrictMath.exp(random.doubles(12).reduce(-6, Double::sum) - 0.5);
                };
        return Math.round(factor * spec.meanSize());
    }

    /** Writes exactly the size asked for: whole words while the longest would fit, then spaces and a line end. */
    private long writeText(long size, OutputStream out) throws IOException {
        long left = size;
        int word = 0;
        while (left > 0) {
            int filled = 0;
            while (filled < BUFFER_BYTES && filled < left) {
                if (left - filled > vocabulary.longestWord()) {
                    filled = vocabulary.draw(random, buffer, filled);
                    word = (word + 1) % WORDS_PER_LINE;
                    buffer[filled++] = (byte) (word == 0 ? '\n' : ' ');
                } else {
                    buffer[filled] = (byte) (filled + 1 == left ? '\n' : ' ');
                    filled++;
                }
            }
            out.write(buffer, 0, filled);
            left -= filled;
        }
        return size;
    }
}
