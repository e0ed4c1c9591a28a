package org.splitlab.dbimport.incremental;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.dbimport.read.SortedHashes;
import org.splitlab.formats.local.DirectLocalFileSystem;

/**
 * The rows of one key range that have been imported. Its file holds big-endian longs: the two counts, the hashes in order,
 * and a CRC-32 of all that.
 *
 * @param identities a hash of each row's {@linkplain IncrementSource#identity key and check value}
 * @param rows a hash of all values, for those rows that the identities may not tell apart
 */
record ImportedRows(SortedHashes identities, SortedHashes rows) {
    static String fileName(int number) {
        return "range-%05d".formatted(number);
    }

    static ImportedRows none() {
        return new ImportedRows(new SortedHashes(), new SortedHashes());
    }

    int size() {
        return Math.max(identities.size(), rows.size());
    }

    ImportedRows union(ImportedRows other) {
        return new ImportedRows(identities.union(other.identities), rows.union(other.rows));
    }

    boolean isSameAs(ImportedRows other) {
        return Arrays.equals(identities.toArray(), other.identities.toArray())
                && Arrays.equals(rows.toArray(), other.rows.toArray());
    }

    void write(Path file, Configuration conf) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (identities.size() + rows.size() + 3));
        LongBuffer longs = bytes.asLongBuffer().put(identities.size()).put(rows.size());
        longs.put(identities.toArray()).put(rows.toArray()).put(checksum(bytes.array()));
        try (OutputStream out = file.getFileSystem(conf).create(file, false)) {
            out.write(bytes.array());
        }
    }

    static ImportedRows read(Path file, Configuration conf) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(file, conf);
        byte[] bytes;
        try (InputStream in = fs.open(file)) {
            bytes = in.readAllBytes();
        } catch (FileNotFoundException e) {
            throw PositionFile.damaged(file);
        }
        LongBuffer longs = ByteBuffer.wrap(bytes).asLongBuffer();
        if (longs.limit() < 3 || longs.get(longs.limit() - 1) != checksum(bytes)) {
            throw PositionFile.damaged(file);
        }
        long[] identities = new long[(int) longs.get()];
        long[] rows = new long[(int) longs.get()];
        longs.get(identities).get(rows);
        return new ImportedRows(new SortedHashes(identities), new SortedHashes(rows));
    }

    private static long checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - Long.BYTES);
        return crc.getValue();
    }
}
