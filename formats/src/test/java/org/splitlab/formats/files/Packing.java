package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorOutputStream;
import org.splitlab.testdata.TextCodec;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Makes compressed files and archives. */
final class Packing {
    private Packing() {}

    enum Codec {
        GZIP(".gz"),
        BZIP2(".bz2"),
        DEFLATE(".deflate"),
        SNAPPY(".snappy"),
        FRAMED_SNAPPY(".sz"),
        ZSTANDARD(".zst"),
        XZ(".xz"),
        HADOOP_LZ4(".lz4"),
        FRAMED_LZ4(".lz4");

        final String suffix;

        Codec(String suffix) {
            this.suffix = suffix;
        }

        byte[] compress(byte[] bytes) throws IOException {
            ByteArrayOutputStream stored = new ByteArrayOutputStream();
            try (OutputStream out =
                    switch (this) {
                        case GZIP, BZIP2, DEFLATE, SNAPPY ->
                            TextCodec.valueOf(name()).compress(stored);
                        case FRAMED_SNAPPY -> new FramedSnappyCompressorOutputStream(stored);
                        case ZSTANDARD -> new ZstdOutputStream(stored);
                        case XZ -> new XZOutputStream(stored, new LZMA2Options(0));
                        case HADOOP_LZ4 -> new Lz4HadoopStreams().createOutputStream(stored);
                        case FRAMED_LZ4 ->
                            new FramedLZ4CompressorOutputStream(
                                    stored,
                                    new FramedLZ4CompressorOutputStream.Parameters(
                                            FramedLZ4CompressorOutputStream.BlockSize.K64));
                    }) {
                out.write(bytes);
            }
            return stored.toByteArray();
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Member(String name, byte[] bytes) {
        Member(String name, String text) {
            this(name, text.getBytes(UTF_8));
        }
    }

    static byte[] tar(Member... members) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(stored, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Member member : members) {
                TarArchiveEntry entry = new TarArchiveEntry(member.name);
                entry.setModTime(0);
                entry.setSize(member.bytes.length);
                tar.putArchiveEntry(entry);
                tar.write(member.bytes);
                tar.closeArchiveEntry();
            }
        }
        return stored.toByteArray();
    }

    static byte[] zip(Member... members) throws IOException {
        return zip(ZipEntry.DEFLATED, members);
    }

    static byte[] zip(int method, Member... members) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(stored)) {
            for (Member member : members) {
                ZipEntry entry = new ZipEntry(member.name);
                entry.setMethod(method);
                if (method == ZipEntry.STORED) {
                    CRC32 crc = new CRC32();
                    crc.update(member.bytes);
                    entry.setCrc(crc.getValue());
                    entry.setSize(member.bytes.length);
                }
                zip.putNextEntry(entry);
                zip.write(member.bytes);
            }
        }
        return stored.toByteArray();
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(joined::writeBytes);
        return joined.toByteArray();
    }
}
