package org.splitlab.mapcounts;

import java.util.Locale;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;

/** What a split is measured in. */
public enum Unit {
    BYTES,
    ROWS;

    /** An amount for reading, as in {@code 1.5 MiB} or {@code 1,200 rows}. */
    public String show(long amount) {
        return this == BYTES ? ByteSize.format(amount) : Numbers.count(amount, "row");
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
