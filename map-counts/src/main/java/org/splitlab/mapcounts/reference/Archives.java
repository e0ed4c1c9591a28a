package org.splitlab.mapcounts.reference;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Hands the entries of a tar or zip file to {@link Members}. */
@SuppressWarnings("deprecation") // Hadoop 3.3's commons-compress lacks the replacements.
final class Archives {
    static final int TAR_RECORD_BYTES = 512;

    private Archives() {}

    /** The next tar record, which is left unread; shorter at the end of the stream. */
    static byte[] peek(InputStream buffered) throws IOException {
        buffered.mark(TAR_RECORD_BYTES);
        byte[] record = buffered.readNBytes(TAR_RECORD_BYTES);
        buffered.reset();
        return record;
    }

    /** Reads on past the zeros that end an archive, as {@code tar --ignore-zeros} does. */
    static void readTar(InputStream buffered, FileReader reader) throws IOException {
        Members members = new Members(reader);
        for (byte[] next = peek(buffered); next.length > 0; next = peek(buffered)) {
            if (Arrays.equals(next, new byte[next.length])) {
                buffered.skipNBytes(next.length);
                continue;
            }
            TarArchiveInputStream tar = new TarArchiveInputStream(buffered, TAR_RECORD_BYTES);
            for (TarArchiveEntry entry = tar.getNextTarEntry(); entry != null; entry = tar.getNextTarEntry()) {
                char type = type(entry);
                if (type == 'M' || entry.getExtraPaxHeaders().containsKey("GNU.volume.offset")) {
                    throw new IOException("it continues another volume");
                } else if (entry.isDirectory()) {
                    members.directory(entry.getName());
                    // What tar --listed-incremental notes of a directory.
                    for (long left = type == 'D' ? entry.getSize() : 0; left > 0; left -= TAR_RECORD_BYTES) {
                        buffered.skipNBytes(TAR_RECORD_BYTES);
                    }
                } else if (entry.isSymbolicLink()) {
                    members.symbolicLink(entry.getName(), entry.getLinkName());
                } else if (entry.isLink()) {
                    members.link(entry.getName(), entry.getLinkName());
                } else if (type != 'V') {
                    // That is a volume's label. A device has no bytes.
                    members.file(entry.getName(), entry.getRealSize(), () -> new CloseShieldInputStream(tar));
                }
            }
        }
        members.finish();
    }

    private static char type(TarArchiveEntry entry) {
        byte[] header = new byte[TAR_RECORD_BYTES];
        entry.writeEntryHeader(header);
        return (char) header[156];
    }

    /** Only the directory at a zip file's end tells which members are links, so it is read from a temporary copy. */
    static void readZip(InputStream buffered, FileReader reader) throws IOException {
        ByteBuffer head = ByteBuffer.wrap(peek(buffered)).order(ByteOrder.LITTLE_ENDIAN);
        Members members = new Members(reader);
        try (FileChannel copy =
                FileChannel.open(Files.createTempFile("splitlab-", ".zip"), READ, WRITE, DELETE_ON_CLOSE)) {
            buffered.transferTo(Channels.newOutputStream(copy));
            try (ZipFile zip = new ZipFile(copy)) {
                List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
                if (!belongsTo(head, entries)) {
                    throw new IOException("it is several zip files in one");
                }
                for (ZipArchiveEntry entry : entries) {
                    String path = FilenameUtils.separatorsToUnix(entry.getName());
                    if (path.endsWith("/")) {
                        members.directory(path);
                    } else if (entry.isUnixSymlink()) {
                        members.symbolicLink(path, zip.getUnixSymlink(entry));
                    } else {
                        members.file(path, entry.getSize(), () -> zip.getInputStream(entry));
                    }
                }
            }
        }
        members.finish();
    }

    /** Of concatenated zip files the library lists only the last, to which the file's first record doesn't belong. */
    private static boolean belongsTo(ByteBuffer head, List<ZipArchiveEntry> entries) {
        return switch (head.getInt(0)) {
            case 0x04034b50 ->
                entries.stream().anyMatch(entry -> entry.getDataOffset() == 30 + head.getChar(26) + head.getChar(28));
            case 0x06054b50 -> entries.isEmpty();
            default -> true;
        };
    }
}
