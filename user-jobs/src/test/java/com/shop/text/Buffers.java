package com.shop.text;

import org.apache.hadoop.io.Text;

/** A helper in a package of its own. */
public final class Buffers {
    private static final Text TEXT = new Text();

    private Buffers() {}

    public static Text copy(Text text) {
        TEXT.set(text);
        return TEXT;
    }
}
