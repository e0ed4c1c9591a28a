package org.splitlab.mapcounts.footers;

import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoDecompressor;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.hadoop.thirdparty.protobuf.ByteString;
import org.apache.hadoop.thirdparty.protobuf.InvalidProtocolBufferException;
import org.apache.hadoop.thirdparty.protobuf.UnknownFieldSet;
import org.xerial.snappy.Snappy;

/** Finds the stripes by ORC's specification and with Hadoop's Protocol Buffers, since ORC's library doesn't ship. */
final class OrcFooter {
    // The numbers of the fields of PostScript, Footer and StripeInformation in orc_proto.proto.
    private static final int FOOTER_LENGTH = 1;
    private static final int COMPRESSION = 2;
    private static final int COMPRESSION_BLOCK_SIZE = 3;
    private static final int STRIPES = 3;
    private static final int OFFSET = 1;
    private static final int INDEX_LENGTH = 2;
    private static final int DATA_LENGTH = 3;
    private static final int STRIPE_FOOTER_LENGTH = 4;
    private static final int NUMBER_OF_ROWS = 5;

    private static final int CHUNK_HEADER_BYTES = 3;
    private static final int LARGEST_CHUNK = 1 << 23;

    /** In the order of their numbers. */
    private enum CompressionKind {
        NONE,
        ZLIB,
        SNAPPY,
        LZO,
        LZ4,
        ZSTD
    }

    private OrcFooter() {}

    static List<RowGroup> stripes(FileEnd end) throws IOException {
        // Hive writes an empty file for an empty bucket.
        if (end.fileLength() == 0) {
            return List.of();
        }
        try {
            List<RowGroup> stripes = new ArrayList<>();
            for (ByteString each : footer(end).getField(STRIPES).getLengthDelimitedList()) {
                UnknownFieldSet stripe = UnknownFieldSet.parseFrom(each);
                long offset = number(stripe, OFFSET);
                long length = number(stripe, INDEX_LENGTH)
                        + number(stripe, DATA_LENGTH)
                        + number(stripe, STRIPE_FOOTER_LENGTH);
                stripes.add(new RowGroup(offset, length, number(stripe, NUMBER_OF_ROWS), offset));
            }
            return stripes;
        } catch (InvalidProtocolBufferException | RuntimeException e) {
            throw end.damaged();
        }
    }

    private static UnknownFieldSet footer(FileEnd end) throws IOException {
        int postScriptLength = Byte.toUnsignedInt(end.read(1, 0)[0]);
        UnknownFieldSet postScript = UnknownFieldSet.parseFrom(end.read(postScriptLength, 1));
        if (number(postScript, FOOTER_LENGTH) == 0) {
            throw end.damaged();
        }
        byte[] stored = end.read(number(postScript, FOOTER_LENGTH), postScriptLength + 1);
        long compression = number(postScript, COMPRESSION);
        if (compression >= CompressionKind.values().length) {
            throw new IOException("its footer's compression is none of " + List.of(CompressionKind.values()));
        }
        CompressionKind kind = CompressionKind.values()[(int) compression];
        int blockSize = (int) Math.min(LARGEST_CHUNK, number(postScript, COMPRESSION_BLOCK_SIZE));
        return UnknownFieldSet.parseFrom(kind == CompressionKind.NONE ? stored : joinChunks(stored, kind, blockSize));
    }

    /** A chunk's header is twice its length, plus 1 if it was left uncompressed. */
    private static byte[] joinChunks(byte[] stored, CompressionKind kind, int blockSize) throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int at = 0; at < stored.length; ) {
            int header = (stored[at] & 0xff) | (stored[at + 1] & 0xff) << 8 | (stored[at + 2] & 0xff) << 16;
            at += CHUNK_HEADER_BYTES;
            byte[] chunk = Arrays.copyOfRange(stored, at, at + header / 2);
            joined.write(header % 2 == 1 ? chunk : decompress(chunk, kind, blockSize));
            at += chunk.length;
        }
        return joined.toByteArray();
    }

    private static byte[] decompress(byte[] chunk, CompressionKind kind, int blockSize) throws IOException {
        return switch (kind) {
            case NONE -> chunk;
            case ZLIB -> inflate(chunk);
            case SNAPPY -> Snappy.uncompress(chunk);
            case ZSTD -> new ZstdInputStream(new ByteArrayInputStream(chunk)).readAllBytes();
            case LZO, LZ4 -> {
                byte[] block = new byte[blockSize];
                int length = (kind == CompressionKind.LZO ? new LzoDecompressor() : new Lz4Decompressor())
                        .decompress(chunk, 0, chunk.length, block, 0, blockSize);
                yield Arrays.copyOf(block, length);
            }
        };
    }

    private static byte[] inflate(byte[] chunk) throws IOException {
        Inflater withoutHeader = new Inflater(true);
        try {
            return new InflaterInputStream(new ByteArrayInputStream(chunk), withoutHeader).readAllBytes();
        } finally {
            withoutHeader.end();
        }
    }

    private static long number(UnknownFieldSet message, int field) {
        List<Long> values = message.getField(field).getVarintList();
        return values.isEmpty() ? 0 : values.get(0);
    }
}
