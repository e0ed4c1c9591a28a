package org.splitlab.formats.files.archives;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.codecs.UnsupportedFeatureException;

/**
 * Reads a zip file's central directory one entry at a time, as PKWARE's APPNOTE lays it out. The libraries hold all of it
 * in memory, or else do without it and so know neither a link from a file nor where some stored members end.
 */
final class ZipDirectory {
    static final int ENTRY = 0x02014b50;
    static final int LOCAL_HEADER = 0x04034b50;
    /** Where an entry holds its Unix file mode. */
    static final int MODE_OFFSET = 40;

    private static final int END = 0x06054b50;
    private static final int END_BYTES = 22;
    private static final int ZIP64_LOCATOR = 0x07064b50;
    private static final int ZIP64_LOCATOR_BYTES = 20;
    private static final int ZIP64_END_BYTES = 56;
    private static final int ZIP64_EXTRA_FIELD = 1;
    private static final long IN_ZIP64_FIELD = 0xffffffffL;
    private static final int ENTRY_BYTES = 46;
    private static final int LOCAL_HEADER_BYTES = 30;
    private static final int MAX_COMMENT_BYTES = 0xffff;
    private static final int UNIX_FILE_TYPE = 0xf000;
    private static final int UNIX_LINK = 0xa000;
    private static final int BUFFER_BYTES = 1 << 16;

    private final FSDataInputStream file;
    private final long end;
    private long position;
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    /** What the directory says of one member. */
    record Entry(
            String path,
            boolean isLink,
            boolean isEncrypted,
            int method,
            long crc,
            long size,
            long compressedSize,
            long offset) {}

    ZipDirectory(FSDataInputStream file, long length) throws IOException {
        this.file = file;
        int tailBytes = (int) Math.min(length, ZIP64_LOCATOR_BYTES + END_BYTES + MAX_COMMENT_BYTES);
        ByteBuffer tail = read(length - tailBytes, tailBytes);
        int at = findEnd(tail);
        if (tail.getChar(at + 4) != 0) {
            throw new UnsupportedFeatureException("it is one part of a split zip file. Join the parts with zip -s 0.");
        }
        long size;
        if (at >= ZIP64_LOCATOR_BYTES && tail.getInt(at - ZIP64_LOCATOR_BYTES) == ZIP64_LOCATOR) {
            end = tail.getLong(at - ZIP64_LOCATOR_BYTES + 8);
            ByteBuffer zip64 = read(end, ZIP64_END_BYTES);
            size = zip64.getLong(40);
            position = zip64.getLong(48);
        } else {
            end = length - tailBytes + at;
            size = unsigned(tail, at + 12);
            position = unsigned(tail, at + 16);
        }
        // As in a file that was truncated just after a zip file inside it.
        if (size < 0 || position + size != end) {
            throw new IOException("its central directory is not where it should be");
        }
    }

    private static int findEnd(ByteBuffer tail) throws IOException {
        for (int at = tail.limit() - END_BYTES; at >= 0; at--) {
            if (tail.getInt(at) == END && at + END_BYTES + tail.getChar(at + 20) <= tail.limit()) {
                return at;
            }
        }
        throw new EOFException("it has no central directory");
    }

    /** Null after the last. */
    @Nullable
    Entry next() throws IOException {
        if (position == end) {
            return null;
        }
        ByteBuffer entry = take(ENTRY_BYTES);
        if (entry.getInt(0) != ENTRY) {
            throw new IOException("its central directory is damaged");
        }
        String path = Archive.zipPath(take(entry.getChar(28)).array());
        ByteBuffer zip64 = zip64Field(take(entry.getChar(30)));
        take(entry.getChar(32));
        long size = widened(entry, 24, zip64);
        long compressedSize = widened(entry, 20, zip64);
        long offset = widened(entry, 42, zip64);
        boolean isLink = isLink(entry.getChar(MODE_OFFSET));
        boolean isEncrypted = (entry.getChar(8) & 1) != 0;
        return new Entry(
                path, isLink, isEncrypted, entry.getChar(10), unsigned(entry, 16), size, compressedSize, offset);
    }

    /** The member's bytes as they are stored. */
    @SuppressWarnings("deprecation") // The builders are newer than Hadoop 3.3's commons-io.
    InputStream compressedBytes(Entry entry) throws IOException {
        file.seek(entry.offset);
        ByteBuffer header = littleEndian(file.readNBytes(LOCAL_HEADER_BYTES));
        if (header.limit() < LOCAL_HEADER_BYTES || header.getInt(0) != LOCAL_HEADER) {
            throw new IOException("its header is not where it should be");
        }
        file.seek(entry.offset + LOCAL_HEADER_BYTES + header.getChar(26) + header.getChar(28));
        return new BoundedInputStream(new CloseShieldInputStream(file), Math.max(0, entry.compressedSize));
    }

    static boolean isLink(int mode) {
        return (mode & UNIX_FILE_TYPE) == UNIX_LINK;
    }

    private static ByteBuffer zip64Field(ByteBuffer fields) {
        while (fields.remaining() >= Integer.BYTES && fields.getChar() != ZIP64_EXTRA_FIELD) {
            int length = fields.getChar();
            fields.position(Math.min(fields.limit(), fields.position() + length));
        }
        return fields.position(Math.min(fields.limit(), fields.position() + Short.BYTES));
    }

    private static long widened(ByteBuffer entry, int at, ByteBuffer zip64) {
        long value = unsigned(entry, at);
        return value == IN_ZIP64_FIELD ? zip64.getLong() : value;
    }

    private ByteBuffer take(int length) throws IOException {
        if (length > end - position) {
            throw new IOException("an entry runs past the end of its central directory");
        }
        if (buffer.remaining() < length) {
            buffer = read(position, (int) Math.min(BUFFER_BYTES, end - position));
        }
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        position += length;
        return littleEndian(bytes);
    }

    private ByteBuffer read(long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.readFully(offset, bytes);
        return littleEndian(bytes);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static long unsigned(ByteBuffer bytes, int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }
}
