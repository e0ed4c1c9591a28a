package org.splitlab.formats.files.codecs;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a file or an archive's member holds. {@link Signatures} tells it from the first bytes; this tells it from a name. */
public enum FileType {
    TEXT("text", Handling.READ),
    GZIP("gzip", Handling.DECOMPRESS, ".gz", ".tgz"),
    BZIP2("bzip2", Handling.DECOMPRESS, ".bz2", ".tbz2", ".tbz"),
    ZSTANDARD("Zstandard", Handling.DECOMPRESS, ".zst", ".tzst"),
    XZ("xz", Handling.DECOMPRESS, ".xz", ".txz"),
    ZLIB("zlib", Handling.DECOMPRESS, ".deflate"),
    HADOOP_LZ4("LZ4", Handling.DECOMPRESS, ".lz4"),
    FRAMED_LZ4("LZ4", Handling.DECOMPRESS),
    HADOOP_SNAPPY("Snappy", Handling.DECOMPRESS, ".snappy"),
    FRAMED_SNAPPY("Snappy", Handling.DECOMPRESS, ".sz"),
    /** Compressed by a codec that the user has added to Hadoop. */
    ADDED_CODEC("its codec's", Handling.DECOMPRESS),
    TAR("tar", Handling.UNPACK, ".tar"),
    ZIP("zip", Handling.UNPACK, ".zip"),
    EXECUTABLE_JAR("executable jar", Handling.REFUSE_PACKED),
    SEVEN_ZIP("7z", Handling.REFUSE_PACKED, ".7z"),
    RAR("RAR", Handling.REFUSE_PACKED, ".rar"),
    LZO("LZO", Handling.REFUSE_PACKED, ".lzo", ".lzo_deflate"),
    LZMA("LZMA", Handling.REFUSE_PACKED, ".lzma"),
    LZIP("lzip", Handling.REFUSE_PACKED),
    LEGACY_LZ4("legacy LZ4", Handling.REFUSE_PACKED),
    BROTLI("Brotli", Handling.REFUSE_PACKED, ".br"),
    UNIX_COMPRESS("Unix compress (.Z)", Handling.REFUSE_PACKED),
    PARQUET("Parquet", Handling.REFUSE_RECORDS),
    ORC("ORC", Handling.REFUSE_RECORDS, ".orc"),
    AVRO("Avro", Handling.REFUSE_RECORDS),
    SEQUENCE_FILE("SequenceFile", Handling.REFUSE_RECORDS),
    RCFILE("RCFile", Handling.REFUSE_RECORDS),
    ARROW("Arrow", Handling.REFUSE_RECORDS);

    /** What the reader does with a type. */
    public enum Handling {
        READ,
        DECOMPRESS,
        UNPACK,
        REFUSE_PACKED,
        REFUSE_RECORDS
    }

    private static final Set<String> COMPRESSED_TAR = Set.of(".tgz", ".tbz2", ".tbz", ".tzst", ".txz");
    private static final Map<String, FileType> BY_SUFFIX = new HashMap<>();

    static {
        for (FileType type : values()) {
            for (String suffix : type.suffixes) {
                BY_SUFFIX.put(suffix, type);
            }
        }
    }

    public final String label;
    public final Handling handling;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes an immutable list.
    private final List<String> suffixes;

    FileType(String label, Handling handling, String... suffixes) {
        this.label = label;
        this.handling = handling;
        this.suffixes = List.of(suffixes);
    }

    static FileType ofName(String name) {
        return BY_SUFFIX.getOrDefault(suffix(name), TEXT);
    }

    /** Whether the name is such as {@code a.tgz} or {@code a.tar.xz}. */
    public static boolean namesCompressedTar(String name) {
        String suffix = suffix(name);
        return COMPRESSED_TAR.contains(suffix) || ofName(name.substring(0, name.length() - suffix.length())) == TAR;
    }

    /** In lower case, with its dot; empty if the name has none. */
    static String suffix(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot).toLowerCase(Locale.ROOT);
    }

    public boolean isRefused() {
        return handling == Handling.REFUSE_PACKED || handling == Handling.REFUSE_RECORDS;
    }
}
