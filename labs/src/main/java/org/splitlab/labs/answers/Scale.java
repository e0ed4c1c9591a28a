package org.splitlab.labs.answers;

import java.math.BigDecimal;

/** What a question's answer is given in. */
public enum Scale {
    COUNT("", 1),
    BYTES(" bytes", 1),
    KIB(" KiB", 1 << 10),
    MIB(" MiB", 1 << 20);

    private final String suffix;
    private final long bytes;

    Scale(String suffix, long bytes) {
        this.suffix = suffix;
        this.bytes = bytes;
    }

    /** A count, or a number of bytes, as the question wants it written. */
    public String show(long value) {
        return BigDecimal.valueOf(value).divide(unit()).toPlainString() + suffix;
    }

    BigDecimal unit() {
        return BigDecimal.valueOf(bytes);
    }
}
