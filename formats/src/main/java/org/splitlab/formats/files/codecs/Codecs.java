package org.splitlab.formats.files.codecs;

import static org.apache.hadoop.fs.CommonConfigurationKeys.IO_COMPRESSION_CODECS_KEY;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.DeflateCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.splitlab.formats.InputException;

/** Finds a file's codec by its suffix, in either letter case. Hadoop builds a new factory for each file; this keeps one. */
public final class Codecs {
    /** Those that our own decoders replace. */
    private static final Set<Class<?>> BUILT_IN = Set.of(
            GzipCodec.class,
            DefaultCodec.class,
            DeflateCodec.class,
            SnappyCodec.class,
            Lz4Codec.class,
            ZStandardCodec.class);

    private final CompressionCodecFactory factory;
    private final Map<String, Optional<CompressionCodec>> bySuffix = new HashMap<>();

    public Codecs(Configuration conf) {
        factory = new CompressionCodecFactory(conf);
    }

    /** Nothing tells which suffix an absent codec has, so no file can safely be read without it. */
    public static Codecs load(Configuration conf) throws InputException {
        for (String name : conf.getTrimmedStringCollection(IO_COMPRESSION_CODECS_KEY)) {
            if (conf.getClassByNameOrNull(name) == null) {
                throw new InputException(IO_COMPRESSION_CODECS_KEY + " lists " + name
                        + ", which the class path lacks. Add its jar with -libjars, or leave it out of the setting.");
            }
        }
        return new Codecs(conf);
    }

    /** Whether the name gives a format that {@code combine-balanced} refuses, unless a codec is added for it. */
    public static boolean isRefused(Path file) {
        return FileType.ofName(file.getName()).isRefused();
    }

    /** The codec that Hadoop has for the file's name, if any. */
    public Optional<CompressionCodec> of(Path file) {
        return ofName(file.getName());
    }

    /** Whether {@code combine-balanced} can split a file of this name, where offsets needn't be exact. */
    public boolean isSplittable(Path file) {
        String name = file.getName();
        FileType type = typeOf(name);
        return type == FileType.TEXT
                || type.isRefused()
                || (type == FileType.BZIP2 && !FileType.namesCompressedTar(name));
    }

    /** Whether a chunk can begin in the middle of such a file. Of Hadoop's codecs only bzip2 allows it. */
    public static boolean isSplittable(CompressionCodec codec) {
        return codec instanceof BZip2Codec;
    }

    public Optional<CompressionCodec> ofName(String name) {
        return bySuffix.computeIfAbsent(
                FileType.suffix(name), suffix -> Optional.ofNullable(factory.getCodec(new Path("/file" + suffix))));
    }

    /** What a name says that its file holds. */
    public FileType typeOf(String name) {
        CompressionCodec codec = ofName(name).orElse(null);
        if (codec == null || BUILT_IN.contains(codec.getClass())) {
            return FileType.ofName(name);
        }
        return isSplittable(codec) ? FileType.BZIP2 : FileType.ADDED_CODEC;
    }
}
