package org.splitlab.cli.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.PassthroughCodec;

/**
 * Reads plain text, but holds its task in the middle of the file, so that a test can do harm at a known point. It leaves
 * a file named by its process id in a directory, and goes on once the test deletes that.
 */
public final class PausingCodec extends PassthroughCodec {
    static final String DIRECTORY = "test.pause.directory";
    static final String AFTER_BYTES = "test.pause.bytes";

    @Override
    public CompressionInputStream createInputStream(InputStream in, Decompressor decompressor) throws IOException {
        return super.createInputStream(new Pausing(in), decompressor);
    }

    private final class Pausing extends ProxyInputStream {
        private long left = getConf().getLong(AFTER_BYTES, 0);

        Pausing(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int bytes) throws IOException {
            if (left > 0 && (left -= bytes) <= 0) {
                Path sign = Files.createFile(Path.of(
                        getConf().get(DIRECTORY), "" + ProcessHandle.current().pid()));
                while (Files.exists(sign)) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
                }
            }
        }
    }
}
