package engines;

import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The random choices of one trial. */
final class Draw {
    static final long MIB = 1 << 20;

    private final Random random;

    Draw(long seed) {
        // Random's first numbers for neighbouring seeds are alike.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** Each order of magnitude is as likely as the next. */
    long magnitude(long least, long most) {
        return Math.round(Math.exp(random.nextDouble(Math.log(least), Math.log(most))));
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Empty files, and sizes on or beside a round number, where a rule's ties and limits are. */
    long fileSize(long most) {
        return switch (random.nextInt(10)) {
            case 0 -> 0;
            case 1, 2 -> Long.highestOneBit(magnitude(most / 64, most)) + between(-1, 1);
            case 3, 4 -> Long.highestOneBit(most) / 16 * between(1, 16);
            default -> magnitude(Math.max(1, most / 2000), most);
        };
    }

    void sometimes(int oneIn, Map<String, String> settings, String key, Supplier<Object> value) {
        if (oneIn(oneIn)) {
            settings.put(key, value.get().toString());
        }
    }
}
