package org.splitlab.formats.digest;

import java.util.HexFormat;

/**
 * A count and a checksum of records that don't depend on their order. The checksum is a sum of 64-bit hashes, so a lost
 * record and a duplicated one don't cancel out, as they do in a count.
 */
public record RecordDigest(long records, long checksum) {
    public static final RecordDigest EMPTY = new RecordDigest(0, 0);

    /** With one more record that has this hash. */
    public RecordDigest add(long hash) {
        return add(hash, 1);
    }

    public RecordDigest add(long hash, long times) {
        return new RecordDigest(records + times, checksum + hash * times);
    }

    public RecordDigest plus(RecordDigest other) {
        return new RecordDigest(records + other.records, checksum + other.checksum);
    }

    /** The checksum as 16 hexadecimal digits. */
    public String hex() {
        return HexFormat.of().toHexDigits(checksum);
    }
}
