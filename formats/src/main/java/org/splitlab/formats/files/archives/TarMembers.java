package org.splitlab.formats.files.archives;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.codecs.UnsupportedFeatureException;

/** The members of a tar file, or of several that were concatenated. */
public final class TarMembers implements Archive {
    private static final int RECORD_BYTES = 512;
    private static final int TYPE_OFFSET = 156;
    private static final byte GNU_DUMP_DIRECTORY = 'D';
    private static final byte GNU_CONTINUATION = 'M';
    private static final byte GNU_VOLUME_LABEL = 'V';

    private final InputStream file;
    private final ToTheEnd tar;

    public TarMembers(InputStream in) {
        file = new BufferedInputStream(in);
        tar = new ToTheEnd(file);
    }

    public static boolean hasValidChecksum(byte[] header) {
        return TarUtils.verifyCheckSum(header);
    }

    @Override
    @SuppressWarnings("deprecation") // On Hadoop 3.3's class path, getNextEntry has another return type.
    public @Nullable Member next() throws IOException {
        for (TarArchiveEntry entry = tar.getNextTarEntry(); entry != null; entry = tar.getNextTarEntry()) {
            if (!entry.isCheckSumOK()) {
                throw new IOException("a header's checksum is wrong");
            }
            if (tar.type == GNU_CONTINUATION || entry.getExtraPaxHeader("GNU.volume.filename") != null) {
                throw new UnsupportedFeatureException(
                        "it is one volume of a multi-volume tar file. Unpack the volumes with tar -xM first.");
            }
            if (tar.type == GNU_DUMP_DIRECTORY && entry.isDirectory()) {
                // An incremental archive lists a directory's names here, and the library expects no data.
                file.skipNBytes((entry.getSize() + RECORD_BYTES - 1) / RECORD_BYTES * RECORD_BYTES);
            }
            if (tar.type != GNU_VOLUME_LABEL) {
                return new Member(name(entry.getName()), kind(entry), name(entry.getLinkName()), entry::getRealSize);
            }
        }
        return null;
    }

    private static Kind kind(TarArchiveEntry entry) {
        if (entry.isDirectory()) {
            return Kind.DIRECTORY;
        }
        if (entry.isSymbolicLink()) {
            return Kind.SYMBOLIC_LINK;
        }
        if (entry.isLink()) {
            return Kind.HARD_LINK;
        }
        return entry.isFIFO() || entry.isBlockDevice() || entry.isCharacterDevice() ? Kind.SPECIAL_FILE : Kind.FILE;
    }

    /** The library has taken the name byte for byte, unless a PAX header gave it in UTF-8. */
    private static String name(String name) {
        return ISO_8859_1.newEncoder().canEncode(name) ? Archive.name(name.getBytes(ISO_8859_1)) : name;
    }

    @Override
    @SuppressWarnings("deprecation") // Its factory method is newer than Hadoop 3.3's commons-io.
    public InputStream open() {
        return new CloseShieldInputStream(tar);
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
        /** Of the last header. Hadoop 3.3's version of the library doesn't tell it. */
        private byte type;

        ToTheEnd(InputStream in) {
            super(in, ISO_8859_1.name());
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            for (byte[] record = super.readRecord(); record != null; record = super.readRecord()) {
                afterZeros = isEOFRecord(record);
                if (!afterZeros) {
                    type = record[TYPE_OFFSET];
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
