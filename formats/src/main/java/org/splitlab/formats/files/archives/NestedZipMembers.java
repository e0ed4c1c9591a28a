package org.splitlab.formats.files.archives;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.codecs.BulkInputStream;
import org.splitlab.formats.files.codecs.UnsupportedFeatureException;

/** The members of a zip file inside another archive or a codec. It can only be read from front to back. */
public final class NestedZipMembers implements Archive {
    private static final byte[] EMPTY = {'P', 'K', 5, 6};
    /** One entry and the end record. A data descriptor and a truncated header together are shorter. */
    private static final int MIN_DIRECTORY_BYTES = 46 + 22;

    private final SignatureWatch watch;
    private final InputStream file;
    private final ZipArchiveInputStream zip;
    private @Nullable ZipArchiveEntry entry;
    private @Nullable ZipChecksum checksum;
    private boolean finished;

    public NestedZipMembers(InputStream in) throws IOException {
        watch = new SignatureWatch(in);
        file = new BufferedInputStream(watch);
        // The library can't read a zip file with no members, which begins with its end record.
        file.mark(EMPTY.length);
        finished = Arrays.equals(file.readNBytes(EMPTY.length), EMPTY);
        file.reset();
        zip = new ZipArchiveInputStream(file);
    }

    @Override
    @SuppressWarnings("deprecation") // On Hadoop 3.3's class path, getNextEntry has another return type.
    public @Nullable Member next() throws IOException {
        while (!finished) {
            ZipArchiveEntry previous = entry;
            if (checksum != null) {
                checksum.readToEnd();
            }
            // This also reads a checksum that follows its member.
            entry = zip.getNextZipEntry();
            if (previous != null && checksum != null) {
                checksum.verify(previous.getCrc());
                checksum = null;
            }
            if (entry == null) {
                finished = true;
                checkForDirectoryAfter(previous);
            } else if (entry.getMethod() != ZipEntry.DEFLATED && entry.getCompressedSize() < 0) {
                throw onlyInDirectory("the size of its member " + entry.getName());
            } else {
                String path = Archive.zipPath(entry.getRawName());
                return new Member(path, path.endsWith("/") ? Kind.DIRECTORY : Kind.FILE, "", entry::getSize);
            }
        }
        // A codec around the archive checks its trailer only at the end.
        file.transferTo(OutputStream.nullOutputStream());
        if (watch.lastHeaderEnd > zip.getBytesRead()) {
            throw new UnsupportedFeatureException(
                    "another zip file follows its central directory. Give each as a file of its own.");
        }
        return null;
    }

    /** The library ends quietly where a file is truncated between members. Otherwise it has read the central directory. */
    private void checkForDirectoryAfter(@Nullable ZipArchiveEntry last) throws IOException {
        if (last == null
                || zip.getBytesRead() < last.getDataOffset() + last.getCompressedSize() + MIN_DIRECTORY_BYTES) {
            throw new EOFException("it has no central directory");
        }
    }

    @Override
    public InputStream open() throws IOException {
        ZipArchiveEntry member = Objects.requireNonNull(entry);
        if (member.getGeneralPurposeBit().usesEncryption()) {
            throw UnsupportedFeatureException.encrypted();
        }
        if (!zip.canReadEntryData(member)) {
            throw UnsupportedFeatureException.zipMethod(member.getMethod());
        }
        checksum = new ZipChecksum(member.getName(), zip);
        return checksum.bytes();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static UnsupportedFeatureException onlyInDirectory(String fact) {
        return new UnsupportedFeatureException(fact
                + " is stated only at the end of this zip file, which lies inside another archive or a codec."
                + " Unpack the outer one first.");
    }

    /**
     * Sees the records that the library passes over. A link's target is stored as if it were a file's text, and only its
     * entry in the central directory tells the two apart.
     */
    private static final class SignatureWatch extends BulkInputStream {
        private static final byte UNIX = 3;

        private final InputStream in;
        private long lastBytes;
        private int bytesUntilMode;
        private long position;
        /** Where the signature of the last member's header ends. */
        private long lastHeaderEnd;

        SignatureWatch(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = in.read(buffer, offset, length);
            for (int index = offset; index < offset + read; index++) {
                lastBytes = (lastBytes << Byte.SIZE) | (buffer[index] & 0xff);
                position++;
                if ((int) lastBytes == Integer.reverseBytes(ZipDirectory.LOCAL_HEADER)) {
                    lastHeaderEnd = position;
                }
                if (bytesUntilMode > 0
                        && --bytesUntilMode == 0
                        && ZipDirectory.isLink(Character.reverseBytes((char) lastBytes))) {
                    throw onlyInDirectory("which of its members are symbolic links");
                }
                // The signature, a version and the system. With the mode, these match by chance once in 16 TiB.
                if ((int) (lastBytes >> Short.SIZE) == Integer.reverseBytes(ZipDirectory.ENTRY)
                        && (byte) lastBytes == UNIX) {
                    bytesUntilMode = ZipDirectory.MODE_OFFSET - Integer.BYTES;
                }
            }
            return read;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
