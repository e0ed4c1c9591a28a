package org.splitlab.formats.files.codecs;

import io.airlift.compress.lz4.Lz4Decompressor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.OptionalInt;
import org.apache.commons.codec.digest.XXHash32;
import org.jspecify.annotations.Nullable;

/**
 * Reads the LZ4 frame format, which the {@code lz4} command writes. The reader in commons-compress is many times slower
 * than this decoder, and takes some truncated files for whole ones.
 */
final class Lz4Frames extends BlockInputStream {
    private static final int MAGIC = 0x184d2204;
    private static final int VERSION_BITS = 0xc0;
    private static final int VERSION = 0x40;
    private static final int INDEPENDENT_BLOCKS = 0x20;
    private static final int BLOCK_CHECKSUMS = 0x10;
    private static final int CONTENT_SIZE = 0x08;
    private static final int CONTENT_CHECKSUM = 0x04;
    private static final int DICTIONARY = 0x01;
    private static final int WINDOW_BYTES = 1 << 16;
    /** In a token, this length says that more follows. */
    private static final int MORE_LITERALS = 15;

    private static final int MAX_EXPANSION = 255;

    private final XXHash32 content = new XXHash32();
    /** The current frame's flags, or 0 between frames. */
    private int flags;

    private int maxBlockBytes;
    private byte[] output = new byte[0];
    private int filled;

    Lz4Frames(InputStream in) {
        super(in);
    }

    @Override
    @Nullable
    ByteBuffer nextBlock() throws IOException {
        if (flags == 0 && !beginFrame()) {
            return null;
        }
        int header = take(Integer.BYTES).getInt();
        if (header == 0) {
            if (has(CONTENT_CHECKSUM)) {
                verify((int) content.getValue() == take(Integer.BYTES).getInt());
            }
            flags = 0;
            return ByteBuffer.allocate(0);
        }
        int length = header & Integer.MAX_VALUE;
        verify(length <= maxBlockBytes);
        byte[] block = take(length).array();
        if (has(BLOCK_CHECKSUMS)) {
            verify(hash(block) == take(Integer.BYTES).getInt());
        }
        int history = has(INDEPENDENT_BLOCKS) ? 0 : Math.min(filled, WINDOW_BYTES);
        System.arraycopy(output, filled - history, output, 0, history);
        int room = history + Math.min(maxBlockBytes, MAX_EXPANSION * length);
        output = output.length < room ? Arrays.copyOf(output, room) : output;
        if (header < 0) {
            System.arraycopy(block, 0, output, history, length);
            filled = history + length;
        } else {
            byte[] whole = history == 0 ? block : afterHistory(block, history);
            filled = new Lz4Decompressor().decompress(whole, 0, whole.length, output, 0, room);
        }
        content.update(output, history, filled - history);
        return ByteBuffer.wrap(output, history, filled - history);
    }

    private boolean beginFrame() throws IOException {
        OptionalInt magic = nextMagicNumber();
        if (magic.isEmpty()) {
            return false;
        }
        verify(magic.getAsInt() == MAGIC);
        ByteBuffer descriptor = take(2);
        flags = descriptor.get(0) & 0xff;
        verify((flags & VERSION_BITS) == VERSION);
        if (has(DICTIONARY)) {
            throw new UnsupportedFeatureException("it needs an LZ4 dictionary. Decompress it with lz4 -D first.");
        }
        maxBlockBytes = 1 << (8 + 2 * ((descriptor.get(1) >> 4) & 7));
        ByteBuffer size = take(has(CONTENT_SIZE) ? Long.BYTES : 0);
        byte[] checked =
                ByteBuffer.allocate(2 + size.limit()).put(descriptor).put(size).array();
        verify((byte) (hash(checked) >> Byte.SIZE) == take(1).get());
        content.reset();
        filled = 0;
        return true;
    }

    /** A linked block refers to earlier bytes, which the decoder can't be given. So they join the block's first literals. */
    private byte[] afterHistory(byte[] block, int history) {
        ByteBuffer old = ByteBuffer.wrap(block);
        int token = old.get() & 0xff;
        int literals = token >> 4;
        for (int more = literals == MORE_LITERALS ? 0xff : 0; more == 0xff; literals += more) {
            more = old.get() & 0xff;
        }
        literals += history;
        int lengthBytes = literals < MORE_LITERALS ? 0 : (literals - MORE_LITERALS) / 0xff + 1;
        ByteBuffer whole = ByteBuffer.allocate(1 + lengthBytes + history + old.remaining());
        whole.put((byte) ((Math.min(literals, MORE_LITERALS) << 4) | (token & 0xf)));
        for (int rest = literals - MORE_LITERALS; rest >= 0; rest -= 0xff) {
            whole.put((byte) Math.min(rest, 0xff));
        }
        return whole.put(output, 0, history).put(old).array();
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private static int hash(byte[] bytes) {
        XXHash32 hash = new XXHash32();
        hash.update(bytes, 0, bytes.length);
        return (int) hash.getValue();
    }

    private static void verify(boolean valid) throws IOException {
        if (!valid) {
            throw new IOException("a header or a checksum is wrong");
        }
    }
}
