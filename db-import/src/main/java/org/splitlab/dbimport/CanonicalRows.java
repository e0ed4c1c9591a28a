package org.splitlab.dbimport;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.splitting.RowDigest;
import org.splitlab.formats.jdbc.types.ValueType;

/** Digests rows field by field, so that the same values give the same digest however they were spelled. */
final class CanonicalRows {
    private final List<ValueType> types;
    private final StringBuilder row = new StringBuilder();
    private RowDigest digest = RowDigest.EMPTY;
    private int column;

    CanonicalRows(List<ValueType> types) {
        this.types = types;
    }

    /** The next field's text; null for NULL. A field too many counts as text, and so shows as a difference. */
    void add(@Nullable String text) {
        addCanonical(text == null || column >= types.size() ? text : CanonicalText.of(text, types.get(column)));
    }

    void addCanonical(@Nullable String text) {
        column++;
        if (text != null) {
            row.append(text.length()).append(':').append(text);
        }
        row.append(',');
    }

    /** By its chars, since encoding them would hide a character that encoding the output has lost. */
    void endRow() {
        ByteBuffer chars = ByteBuffer.allocate(Character.BYTES * row.length());
        chars.asCharBuffer().put(row.toString());
        digest = digest.plus(RowDigest.of(chars.array(), 0, chars.capacity()));
        row.setLength(0);
        column = 0;
    }

    RowDigest digest() {
        return digest;
    }
}
