package org.splitlab.labs.course;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Random;
import java.util.UUID;

/** A lab's numbers and text. It uses only what Java's specification fixes, so a seed means the same on every JVM. */
final class SeededValues {
    private static final List<String> WORDS = List.of(
            "block", "split", "map", "reduce", "node", "rack", "file", "line", "word", "task", "job", "key", "value",
            "sort", "merge", "read", "write", "count", "slow", "quick", "large", "small", "near", "far");
    private static final int LINE_BYTES = 64;

    private final Random random;

    SeededValues(String seed) {
        // Hashed, since Random begins alike for seeds that lie close together.
        random = new Random(UUID.nameUUIDFromBytes(seed.getBytes(UTF_8)).getLeastSignificantBits());
    }

    /** Both ends included. */
    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    int oneOf(int... choices) {
        return choices[random.nextInt(choices.length)];
    }

    String word() {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    /** Lines of words, of exactly this size. */
    byte[] text(int kibibytes) {
        StringBuilder text = new StringBuilder();
        while (text.length() < kibibytes << 10) {
            StringBuilder line = new StringBuilder();
            for (String word = word(); line.length() + word.length() < LINE_BYTES; word = word()) {
                line.append(word).append(' ');
            }
            text.append(line).append(" ".repeat(LINE_BYTES - line.length())).setCharAt(text.length() - 1, '\n');
        }
        return text.toString().getBytes(US_ASCII);
    }
}
