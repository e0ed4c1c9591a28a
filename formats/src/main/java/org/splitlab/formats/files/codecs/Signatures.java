package org.splitlab.formats.files.codecs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.splitlab.formats.files.archives.TarMembers;

/** Tells a file's type from its first bytes. */
public final class Signatures {
    /** A tar header, the longest of the signatures. */
    public static final int HEAD_BYTES = 512;

    /** The reader asks only about bytes with a control character, so text that begins with "PAR1" is still text. */
    private static final Map<String, FileType> MAGIC_NUMBERS = Map.ofEntries(
            magic("1f8b08", FileType.GZIP),
            magic("28b52ffd", FileType.ZSTANDARD),
            // The skippable frame with which pzstd begins.
            magic("502a4d1804000000", FileType.ZSTANDARD),
            magic("fd377a585a00", FileType.XZ),
            magic("04224d18", FileType.FRAMED_LZ4),
            magic("ff060000734e61507059", FileType.FRAMED_SNAPPY),
            magic("504b0304", FileType.ZIP),
            magic("504b0506", FileType.ZIP),
            magic("504b0708", FileType.ZIP),
            magic("377abcaf271c", FileType.SEVEN_ZIP),
            magic("526172211a07", FileType.RAR),
            magic("894c5a4f00", FileType.LZO),
            magic("4c5a495001", FileType.LZIP),
            magic("02214c18", FileType.LEGACY_LZ4),
            magic("1f9d", FileType.UNIX_COMPRESS),
            magic("5041523115", FileType.PARQUET),
            magic("4f626a01", FileType.AVRO),
            magic("53455106", FileType.SEQUENCE_FILE),
            magic("52434601", FileType.RCFILE),
            magic("4152524f57310000", FileType.ARROW));

    private static final Pattern BZIP2 = Pattern.compile("BZh[1-9](?:1AY&SY|\\x17rE8P\\x90)");
    /** It has no magic number. Its properties, its dictionary's size and its text's size, if known, come before a NUL. */
    private static final Pattern LZMA =
            Pattern.compile("(?s)(?:.\\x00.{3}\\xff{8}|\\x5d\\x00.{3}(?!\\x00{5}).{5}\\x00{3})\\x00");

    /** The usual header, an uncompressed block, or a control character that isn't among Hive's delimiters. */
    private static final Pattern ZLIB_NOT_TEXT = Pattern.compile("^x\\x9c|^x\\x01\\x01|[\\x00\\x0e-\\x1a]");

    private static final Pattern OCTAL_FIELD = Pattern.compile(" *[0-7]+[ \\x00]+");
    private static final int TAR_CHECKSUM_OFFSET = 148;
    private static final int TAR_CHECKSUM_BYTES = 8;
    private static final int TAR_MAGIC_OFFSET = 257;
    /** Hadoop compresses 256 KiB at a time, less its allowance for Snappy's overhead. */
    private static final int SNAPPY_BLOCK_BYTES = 218_422;

    private static final int MAX_HADOOP_BLOCK_BYTES = 512 << 10;

    private Signatures() {}

    /** {@link FileType#TEXT} stands for any bytes that have no known signature. */
    public static FileType of(byte[] head) {
        String text = new String(head, ISO_8859_1);
        // First, since a tar file begins with a member's name, which may look like any magic number.
        if (isTar(head, text)) {
            return FileType.TAR;
        }
        for (Map.Entry<String, FileType> magic : MAGIC_NUMBERS.entrySet()) {
            if (text.startsWith(magic.getKey())) {
                return magic.getValue();
            }
        }
        if (BZIP2.matcher(text).lookingAt()) {
            return FileType.BZIP2;
        }
        if (LZMA.matcher(text).lookingAt()) {
            return FileType.LZMA;
        }
        // Nothing fixed follows these letters. Hive's text holds control characters too, but no NUL.
        if (text.startsWith("ORC") && text.indexOf(0) >= 0) {
            return FileType.ORC;
        }
        return isZlib(head, text) ? FileType.ZLIB : ofHadoopBlock(head);
    }

    /** A script with a zip file after it. Where the script is longer than the head, only the name tells. */
    public static boolean isExecutableJar(byte[] head, String fileName) {
        return head.length > 1
                && head[0] == '#'
                && head[1] == '!'
                && (FileType.suffix(fileName).matches("\\.[jw]ar") || new String(head, ISO_8859_1).contains("PK\3\4"));
    }

    private static Map.Entry<String, FileType> magic(String hex, FileType type) {
        return Map.entry(new String(HexFormat.of().parseHex(hex), ISO_8859_1), type);
    }

    /** The oldest tar format has no magic number, only its checksum. */
    private static boolean isTar(byte[] head, String text) {
        return head.length == HEAD_BYTES
                && OCTAL_FIELD
                        .matcher(text)
                        .region(TAR_CHECKSUM_OFFSET, TAR_CHECKSUM_OFFSET + TAR_CHECKSUM_BYTES)
                        .matches()
                && (text.startsWith("ustar", TAR_MAGIC_OFFSET) || TarMembers.hasValidChecksum(head));
    }

    /** Its header of two bytes proves little, so the rest must inflate too. Some text does, but never to a checksum. */
    private static boolean isZlib(byte[] head, String text) {
        if (head[0] != 0x78) {
            return false;
        }
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(head);
            byte[] discarded = new byte[HEAD_BYTES];
            boolean anyText = false;
            while (inflater.inflate(discarded) > 0) {
                anyText = true;
            }
            return inflater.finished()
                    || (anyText && ZLIB_NOT_TEXT.matcher(text).find());
        } catch (DataFormatException e) {
            return false;
        } finally {
            inflater.end();
        }
    }

    /** See {@link HadoopBlocks}: two lengths that fit each other, then data that for Snappy repeats the first. */
    private static FileType ofHadoopBlock(byte[] head) {
        if (head.length <= 2 * Integer.BYTES) {
            return FileType.TEXT;
        }
        ByteBuffer block = ByteBuffer.wrap(head);
        long original = block.getInt();
        int compressed = block.getInt();
        // In UTF-32BE text, the third character begins with a NUL.
        if (original <= 0
                || compressed <= 0
                || compressed > Math.min(MAX_HADOOP_BLOCK_BYTES, original + original / 6 + 32)
                || block.get(block.position()) == 0) {
            return FileType.TEXT;
        }
        long repeated = 0;
        for (int shift = 0, next = -1; next < 0 && shift < Integer.SIZE && block.hasRemaining(); shift += 7) {
            next = block.get();
            repeated |= (next & 0x7fL) << shift;
        }
        return repeated == Math.min(original, SNAPPY_BLOCK_BYTES) ? FileType.HADOOP_SNAPPY : FileType.HADOOP_LZ4;
    }
}
