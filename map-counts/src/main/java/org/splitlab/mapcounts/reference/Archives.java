package org.splitlab.mapcounts.reference;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Reads the members of an archive as the files of a directory, without links and hidden names. */
@SuppressWarnings("deprecation") // Hadoop 3.3's commons-compress lacks the replacements.
final class Archives {
    static final int TAR_RECORD_BYTES = 512;

    private Archives() {}

    /** The next tar record, which is left unread; shorter at the end of the stream. */
    static byte[] peek(InputStream markable) throws IOException {
        markable.mark(TAR_RECORD_BYTES);
        byte[] record = markable.readNBytes(TAR_RECORD_BYTES);
        markable.reset();
        return record;
    }

    /** Reads on past the zeros that end an archive, as {@code tar --ignore-zeros} does. */
    static void readTar(InputStream markable, FileReader members) throws IOException {
        for (byte[] next = peek(markable); next.length > 0; next = peek(markable)) {
            if (Arrays.equals(next, new byte[next.length])) {
                markable.skipNBytes(next.length);
                continue;
            }
            TarArchiveInputStream tar = new TarArchiveInputStream(markable, TAR_RECORD_BYTES);
            // A link, a device and a directory have no bytes.
            for (TarArchiveEntry entry = tar.getNextTarEntry(); entry != null; entry = tar.getNextTarEntry()) {
                if (isVisible(entry.getName())) {
                    members.read(entry.getName(), tar);
                }
            }
        }
    }

    /** Only the directory at a zip file's end tells which members are links, so it is read from a temporary copy. */
    static void readZip(InputStream in, FileReader members) throws IOException {
        try (FileChannel copy =
                FileChannel.open(Files.createTempFile("splitlab-", ".zip"), READ, WRITE, DELETE_ON_CLOSE)) {
            in.transferTo(Channels.newOutputStream(copy));
            try (ZipFile zip = new ZipFile(copy)) {
                for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                    if (isVisible(entry.getName()) && !entry.isUnixSymlink()) {
                        try (InputStream content = zip.getInputStream(entry)) {
                            members.read(entry.getName(), content);
                        }
                    }
                }
            }
        }
    }

    private static boolean isVisible(String path) {
        return Arrays.stream(path.split("/")).noneMatch(name -> InputWalk.isHidden(name) && !name.matches("\\.\\.?"));
    }
}
