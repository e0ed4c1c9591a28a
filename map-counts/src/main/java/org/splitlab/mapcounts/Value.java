package org.splitlab.mapcounts;

/** A number in a {@link Step}. */
public sealed interface Value {
    /** A number of bytes. {@link Long#MAX_VALUE} is no limit, as it is to Hadoop. */
    record Size(long bytes, boolean exact) implements Value {}

    /** A number of things, named in the singular; or a bare number, if the noun is empty. */
    record Count(long number, String noun) implements Value {}

    /** A multiplier, such as 1.7. */
    record Factor(float times) implements Value {}

    static Value bytes(long bytes) {
        return new Size(bytes, true);
    }

    static Value aboutBytes(long bytes) {
        return new Size(bytes, false);
    }

    static Count count(long number, String noun) {
        return new Count(number, noun);
    }

    static Value number(long number) {
        return new Count(number, "");
    }
}
