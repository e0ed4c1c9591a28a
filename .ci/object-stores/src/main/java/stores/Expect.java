package stores;

import java.util.Objects;

final class Expect {
    private Expect() {}

    static void that(boolean holds, String expected) {
        if (!holds) {
            throw new AssertionError("Expected " + expected);
        }
    }

    static void equal(Object actual, Object expected) {
        that(Objects.equals(actual, expected), expected + ", but found " + actual);
    }

    static void contains(String text, String... parts) {
        for (String part : parts) {
            that(text.contains(part), "'" + part + "' in:\n" + text);
        }
    }

    static void noSecretIn(String text) {
        that(!text.contains(Bucket.SECRET_KEY), "no secret key in:\n" + text);
    }
}
