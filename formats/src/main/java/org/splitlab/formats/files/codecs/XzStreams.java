package org.splitlab.formats.files.codecs;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/** Reads xz within a memory limit, since a file names the size of the dictionary that its decoder allocates. */
final class XzStreams extends XZInputStream {
    /** That of {@code xz -9}. */
    private static final int MAX_DICTIONARY_MIB = 64;

    private XzStreams(InputStream in) throws IOException {
        // Without the cache, each small file would allocate a dictionary of 8 MiB.
        super(new BufferedInputStream(in), (MAX_DICTIONARY_MIB + 1) << 10, BasicArrayCache.getInstance());
    }

    static InputStream decompress(InputStream in) throws IOException {
        return new XzStreams(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        try {
            return super.read(buffer, offset, length);
        } catch (MemoryLimitException e) {
            throw new UnsupportedFeatureException("its xz dictionary is larger than the limit of " + MAX_DICTIONARY_MIB
                    + " MiB. Compress it again with xz -9 or lower.");
        }
    }
}
