package org.splitlab.mapcounts.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.lang3.StringUtils;

/** Makes an archive from entries such as {@code dir/ file=text link>target}. In a tar, {@code D:} before one gives its type. */
final class Entries {
    private static final int RECORD = Archives.TAR_RECORD_BYTES;

    private Entries() {}

    static byte[] tar(String entries) {
        ByteArrayOutputStream tar = new ByteArrayOutputStream();
        for (String entry : StringUtils.split(entries)) {
            boolean typed = entry.contains(":");
            char type = typed ? entry.charAt(0) : entry.contains(">") ? '2' : entry.endsWith("/") ? '5' : '0';
            TarArchiveEntry header = new TarArchiveEntry(name(entry).substring(typed ? 2 : 0), (byte) type);
            byte[] text = StringUtils.substringAfter(entry, "=").getBytes(UTF_8);
            header.setSize(text.length);
            header.setLinkName(StringUtils.substringAfter(entry, ">"));
            byte[] record = new byte[RECORD];
            header.writeEntryHeader(record);
            tar.writeBytes(record);
            tar.writeBytes(Arrays.copyOf(text, (text.length + RECORD - 1) / RECORD * RECORD));
        }
        tar.writeBytes(new byte[2 * RECORD]);
        return tar.toByteArray();
    }

    static byte[] zip(String entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            for (String entry : StringUtils.split(entries)) {
                ZipArchiveEntry header = new ZipArchiveEntry(name(entry));
                if (entry.contains(">")) {
                    header.setUnixMode(UnixStat.LINK_FLAG);
                }
                zip.putArchiveEntry(header);
                zip.write(entry.replaceFirst("[^=>]*.?", "").getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static String name(String entry) {
        return entry.replaceFirst("[=>].*", "");
    }
}
