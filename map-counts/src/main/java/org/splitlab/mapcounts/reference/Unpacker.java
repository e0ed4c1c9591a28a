package org.splitlab.mapcounts.reference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** Takes off each codec and archive around a text, going by a file's first bytes and then by its name. */
final class Unpacker implements FileReader {
    private static final Pattern BZIP2 = Pattern.compile("BZh[1-9](1AY&SY|\\x17rE8P)");
    private static final Pattern ZIP = Pattern.compile("PK(\\x03\\x04|\\x05\\x06|\\x07\\x08)");
    private static final Pattern ZSTANDARD = Pattern.compile("\\x28\\xb5\\x2f\\xfd|P\\*M\\x18");

    /** Text can begin with most of these headers too. */
    private static final Pattern ZLIB = Pattern.compile("x[\\x01\\x5e\\x9c\\xda]");

    /** More than the largest uncompressed block. */
    private static final int ZLIB_TRIAL_BYTES = 1 << 17;

    /**
     * Parquet, ORC, Avro, SequenceFile, RCFile, Arrow, 7z, RAR, LZO, compress, lzip, LZMA, a script before a zip file,
     * and Hadoop's blocks with no suffix.
     */
    private static final Pattern NO_TEXT = Pattern.compile(
            "(?s)PAR1\\x15|ORC.*\\x00|Obj\\x01|SEQ\\x06|RCF\\x01|ARROW1\\x00|7z\\xbc\\xaf|Rar!\\x1a|\\x89LZO|\\x1f\\x9d"
                    + "|LZIP\\x01|.\\x00...\\xff{8}\\x00|\\]\\x00....{0,4}[^\\x00].{0,4}(?<=^.{10})\\x00{4}|#!.*PK\\x03\\x04"
                    + "|(\\x00[\\x00-\\x04]..){2}[^\\x00]");

    private static final Pattern NO_CODEC = Pattern.compile("lzo|lzo_deflate|lzma|br|7z|rar|orc");

    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\x00-\\x08\\x0e-\\x1a\\x1c-\\x1f]");

    /** A suffix speaks only of the outermost layer. */
    private static final String NO_NAME = "";

    private final CompressionCodecFactory codecs;
    private final FileReader texts;

    Unpacker(Configuration conf, FileReader texts) {
        this.codecs = new CompressionCodecFactory(conf);
        this.texts = texts;
    }

    @Override
    public void read(String name, InputStream content) throws IOException {
        InputStream in = new BufferedInputStream(new Borrowed(content));
        byte[] head = Archives.peek(in);
        String start = new String(head, ISO_8859_1);
        String suffix = FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT);
        if (head.length == 0) {
            return;
        }
        if (isTar(head, start)) {
            Archives.readTar(in, this);
        } else if (ZIP.matcher(start).lookingAt()) {
            Archives.readZip(in, this);
        } else {
            try (InputStream decompressed = decompress(in, start, suffix)) {
                if (decompressed != null) {
                    read(NO_NAME, decompressed);
                } else if (suffix.equals("zip") && !NO_TEXT.matcher(start).lookingAt()) {
                    Archives.readZip(in, this);
                } else if (isNoText(start, suffix)) {
                    throw new IOException("it is not text, and no codec is known for it");
                } else {
                    texts.read(name, in);
                }
            }
        }
    }

    private static boolean isNoText(String start, String suffix) {
        return NO_TEXT.matcher(start).lookingAt()
                || (NO_CODEC.matcher(suffix).matches()
                        && CONTROL_CHARACTER.matcher(start).find())
                || (suffix.matches("jar|war") && start.startsWith("#!"));
    }

    /** Whether it inflates to its checksum. A longer or damaged stream gives itself away by a NUL, which text lacks. */
    private static boolean inflates(InputStream buffered) throws IOException {
        buffered.mark(ZLIB_TRIAL_BYTES);
        byte[] trial = buffered.readNBytes(ZLIB_TRIAL_BYTES);
        buffered.reset();
        try (InputStream text = new InflaterInputStream(new ByteArrayInputStream(trial))) {
            text.transferTo(OutputStream.nullOutputStream());
            return true;
        } catch (EOFException | ZipException e) {
            return ArrayUtils.contains(trial, (byte) 0);
        }
    }

    private static boolean isTar(byte[] head, String start) {
        return head.length == Archives.TAR_RECORD_BYTES
                && start.substring(148, 156).matches(" *[0-7]+[\\x00 ]+")
                && TarUtils.verifyCheckSum(head);
    }

    /** Null if the bytes are not compressed. */
    private @Nullable InputStream decompress(InputStream in, String start, String suffix) throws IOException {
        if (start.startsWith("\u001f\u008b")) {
            return new GZIPInputStream(new Borrowed(in));
        }
        if (BZIP2.matcher(start).lookingAt()) {
            return new PaddedBzip2(in);
        }
        if (ZSTANDARD.matcher(start).lookingAt()) {
            return new ZstdInputStream(new ZstdDataFrames(in));
        }
        if (start.startsWith("\u00fd7zXZ")) {
            return new XZInputStream(in);
        }
        if (start.startsWith("\u0004\"M\u0018")) {
            return new FramedLZ4CompressorInputStream(in, true);
        }
        if (start.startsWith("\u00ff\u0006\0\0sNaPpY")) {
            return new FramedSnappyCompressorInputStream(in);
        }
        if (ZLIB.matcher(start).lookingAt() && inflates(in)) {
            return new InflaterInputStream(in);
        }
        if (suffix.equals("lz4")) {
            return new HadoopLz4(in);
        }
        CompressionCodec codec = codecs.getCodec(new Path(null, null, "/file." + suffix));
        return codec == null ? null : codec.createInputStream(in);
    }

    /** A stream that its owner closes. It claims to have more, or the JDK's gzip would stop between two members. */
    private static final class Borrowed extends FilterInputStream {
        Borrowed(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }

        @Override
        public void close() {}
    }
}
