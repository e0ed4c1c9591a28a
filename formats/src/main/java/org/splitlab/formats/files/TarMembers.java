package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.jspecify.annotations.Nullable;

/** The members of a tar file, or of several that were concatenated. */
final class TarMembers implements Archive {
    private final TarArchiveInputStream tar;

    private TarMembers(InputStream in) {
        tar = new ToTheEnd(new BufferedInputStream(in));
    }

    static Archive of(InputStream in) {
        return new TarMembers(in);
    }

    static boolean hasValidChecksum(byte[] header) {
        return TarUtils.verifyCheckSum(header);
    }

    @Override
    @SuppressWarnings("deprecation") // On Hadoop 3.3's class path, getNextEntry has another return type.
    public @Nullable Member next() throws IOException {
        for (TarArchiveEntry entry = tar.getNextTarEntry(); entry != null; entry = tar.getNextTarEntry()) {
            if (!entry.isCheckSumOK()) {
                throw new IOException("a header's checksum is wrong");
            }
            if (entry.isLink() && Archive.isHidden(entry.getLinkName()) && !Archive.isHidden(entry.getName())) {
                throw new UnsupportedFeatureException("its member " + entry.getName() + " is a hard link to the hidden "
                        + entry.getLinkName() + ", whose bytes were skipped. Make it with tar --hard-dereference.");
            }
            if (!entry.isDirectory()) {
                boolean special = entry.isSymbolicLink()
                        || entry.isLink()
                        || entry.isFIFO()
                        || entry.isBlockDevice()
                        || entry.isCharacterDevice();
                return new Member(name(entry), !special);
            }
        }
        return null;
    }

    /** The library has taken the name byte for byte, unless a PAX header gave it in UTF-8. */
    private static String name(TarArchiveEntry entry) {
        String name = entry.getName();
        return ISO_8859_1.newEncoder().canEncode(name) ? Archive.name(name.getBytes(ISO_8859_1)) : name;
    }

    @Override
    public InputStream open() {
        return new BoundedStream(tar, BoundedStream.TO_THE_END);
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }

    /**
     * The library stops at the first record of zeros, and equally where a truncated file ends. This reads past the zeros,
     * which also lets a codec around the archive check its trailer, and lets the file end only after them.
     */
    private static final class ToTheEnd extends TarArchiveInputStream {
        private boolean afterZeros;

        ToTheEnd(InputStream in) {
            super(in, ISO_8859_1.name());
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            for (byte[] record = super.readRecord(); record != null; record = super.readRecord()) {
                afterZeros = isEOFRecord(record);
                if (!afterZeros) {
                    return record;
                }
            }
            if (!afterZeros) {
                throw new EOFException("it has no end-of-archive marker");
            }
            return null;
        }
    }
}
