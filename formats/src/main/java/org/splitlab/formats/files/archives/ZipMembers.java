package org.splitlab.formats.files.archives;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.codecs.Decompressors;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.formats.files.codecs.UnsupportedFeatureException;

/** The members of a stored zip file, as its central directory lists them. */
public final class ZipMembers implements Archive {
    private static final int DEFLATE64 = 9;
    private static final int BZIP2 = 12;
    private static final int ZSTANDARD = 93;
    private static final int XZ = 95;
    private static final int MAX_TARGET_BYTES = 4096;
    private static final int BUFFER_BYTES = 1 << 14;

    private final FSDataInputStream file;
    private final ZipDirectory directory;
    private final Inflater inflater;
    private ZipDirectory.@Nullable Entry entry;
    private @Nullable InputStream decoder;
    private @Nullable ZipChecksum checksum;

    public ZipMembers(FSDataInputStream file, long length) throws IOException {
        this.file = file;
        this.directory = new ZipDirectory(file, length);
        this.inflater = new Inflater(true);
    }

    @Override
    public @Nullable Member next() throws IOException {
        if (entry != null && checksum != null) {
            checksum.readToEnd();
            checksum.verify(entry.crc());
            checksum = null;
            IOUtils.closeStream(decoder);
        }
        entry = directory.next();
        if (entry == null) {
            return null;
        }
        Kind kind = entry.path().endsWith("/") ? Kind.DIRECTORY : entry.isLink() ? Kind.SYMBOLIC_LINK : Kind.FILE;
        String target = kind == Kind.SYMBOLIC_LINK ? Archive.name(open().readNBytes(MAX_TARGET_BYTES)) : "";
        return new Member(entry.path(), kind, target, entry::size);
    }

    @Override
    public InputStream open() throws IOException {
        ZipDirectory.Entry member = Objects.requireNonNull(entry);
        if (member.isEncrypted()) {
            throw UnsupportedFeatureException.encrypted();
        }
        InputStream compressed = directory.compressedBytes(member);
        decoder = switch (member.method()) {
            case ZipEntry.STORED -> compressed;
            case ZipEntry.DEFLATED -> {
                inflater.reset();
                yield new InflaterInputStream(
                        compressed, inflater, (int) Math.min(BUFFER_BYTES, member.compressedSize() + 1));
            }
            case DEFLATE64 -> new Deflate64CompressorInputStream(new BufferedInputStream(compressed));
            case BZIP2 -> Decompressors.open(FileType.BZIP2, compressed);
            case ZSTANDARD -> Decompressors.open(FileType.ZSTANDARD, compressed);
            case XZ -> Decompressors.open(FileType.XZ, compressed);
            default -> throw UnsupportedFeatureException.zipMethod(member.method());
        };
        checksum = new ZipChecksum(member.path(), decoder);
        return checksum.bytes();
    }

    @Override
    public void close() throws IOException {
        IOUtils.closeStream(decoder);
        inflater.end();
        file.close();
    }
}
