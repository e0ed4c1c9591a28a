package org.splitlab.testdata;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.util.ReflectionUtils;

/** The ways in which generated text can be stored. */
public enum TextCodec {
    NONE(""),
    GZIP(".gz"),
    BZIP2(".bz2"),
    DEFLATE(".deflate"),
    SNAPPY(".snappy");

    private static final int BUFFER_BYTES = 1 << 14;

    private final String suffix;

    TextCodec(String suffix) {
        this.suffix = suffix;
    }

    public String suffix() {
        return suffix;
    }

    public OutputStream compress(OutputStream out) throws IOException {
        return switch (this) {
            case NONE -> out;
            case GZIP -> new GZIPOutputStream(out, BUFFER_BYTES);
            case DEFLATE -> new DeflaterOutputStream(out);
            case BZIP2 ->
                ReflectionUtils.newInstance(BZip2Codec.class, new Configuration(false))
                        .createOutputStream(out);
            case SNAPPY ->
                ReflectionUtils.newInstance(SnappyCodec.class, new Configuration(false))
                        .createOutputStream(out);
        };
    }

    public byte[] compress(byte[] text) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = compress(stored)) {
            out.write(text);
        }
        return stored.toByteArray();
    }
}
