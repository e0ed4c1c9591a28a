package org.splitlab.dbimport.validation;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.splitting.RowHash;
import org.splitlab.formats.jdbc.types.ValueType;

/** Digests rows field by field, so that the same values give the same digest however they were spelled. */
public final class CanonicalRows {
    private final List<ValueType> types;
    private final LongConsumer hashes;
    private final StringBuilder row = new StringBuilder();
    private RecordDigest digest = RecordDigest.EMPTY;
    private int column;

    /** @param hashes is also told each row's hash */
    CanonicalRows(List<ValueType> types, LongConsumer hashes) {
        this.hashes = hashes;
        this.types = types;
    }

    /** The next field's text; null for NULL. An extra field counts as text, and so shows as a difference. */
    public void add(@Nullable String text) {
        addCanonical(text == null || column >= types.size() ? text : CanonicalText.of(text, types.get(column)));
    }

    void addCanonical(@Nullable String text) {
        column++;
        if (text != null) {
            row.append(text.length()).append(':').append(text);
        }
        row.append(',');
    }

    /** Hashes the UTF-16 chars, since encoding them would hide a character that encoding the output has lost. */
    public void endRow() {
        ByteBuffer chars = ByteBuffer.allocate(Character.BYTES * row.length());
        chars.asCharBuffer().put(row.toString());
        long hash = RowHash.of(chars.array(), 0, chars.capacity());
        digest = digest.add(hash);
        hashes.accept(hash);
        row.setLength(0);
        column = 0;
    }

    RecordDigest digest() {
        return digest;
    }
}
