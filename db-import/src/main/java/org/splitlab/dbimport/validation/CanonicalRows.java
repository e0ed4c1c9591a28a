package org.splitlab.dbimport.validation;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.HiveDelims;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.splitting.RowHash;
import org.splitlab.formats.jdbc.types.ValueType;

/** Digests rows field by field, so that the same values give the same digest however they were spelled. */
public final class CanonicalRows implements Fields {
    private static final Pattern HIVE_DELIM = Pattern.compile("[\\n\\r\\x01]");

    private final List<ValueType> types;
    private final LongConsumer hashes;
    private final StringBuilder row = new StringBuilder();
    private RecordDigest digest = RecordDigest.EMPTY;
    private UnaryOperator<String> change = UnaryOperator.identity();
    private int column;

    /** @param hashes is also told each row's hash */
    CanonicalRows(List<ValueType> types, LongConsumer hashes) {
        this.hashes = hashes;
        this.types = types;
    }

    /** For the source's side: from now on, text is changed as the job was asked to change it. */
    void expectChangesOf(Configuration conf) {
        HiveDelims.from(conf)
                .map(delims -> Matcher.quoteReplacement(delims.replacement()))
                .ifPresent(
                        replacement -> change = text -> HIVE_DELIM.matcher(text).replaceAll(replacement));
    }

    public boolean nextIs(ValueType type) {
        return column < types.size() && types.get(column) == type;
    }

    /** An extra field counts as text, and so shows as a difference. */
    @Override
    public void add(@Nullable String text) {
        append(text == null || column >= types.size() ? text : CanonicalText.of(change.apply(text), types.get(column)));
    }

    void addCanonical(@Nullable String text) {
        append(text == null ? null : change.apply(text));
    }

    private void append(@Nullable String text) {
        column++;
        if (text != null) {
            row.append(text.length()).append(':').append(text);
        }
        row.append(',');
    }

    /** Hashes the UTF-16 chars, since encoding them would hide a character that encoding the output has lost. */
    @Override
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
