package org.splitlab.mapcounts.footers;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;

/** The last bytes of a file. Most footers take one read, which matters on an object store. */
final class FileEnd {
    private static final int FIRST_READ = 16 << 10;

    /** A damaged length must not fill the heap. */
    private static final int LONGEST_FOOTER = 256 << 20;

    private final FSDataInputStream in;
    private final long fileLength;
    private byte[] last = {};

    FileEnd(FSDataInputStream in, long fileLength) {
        this.in = in;
        this.fileLength = fileLength;
    }

    long fileLength() {
        return fileLength;
    }

    /** The bytes that end {@code skipped} bytes before the file does. */
    byte[] read(long length, long skipped) throws IOException {
        if (length < 0 || length > LONGEST_FOOTER || length + skipped > fileLength) {
            throw damaged();
        }
        int needed = (int) (length + skipped);
        if (needed > last.length) {
            last = new byte[(int) Math.min(fileLength, Math.max(needed, FIRST_READ))];
            in.readFully(fileLength - last.length, last);
        }
        return Arrays.copyOfRange(last, last.length - needed, (int) (last.length - skipped));
    }

    IOException damaged() {
        return new DamagedFooterException(
                fileLength == 0 ? "it is empty" : "it is truncated, damaged or still being written");
    }

    private static final class DamagedFooterException extends IOException {
        private static final long serialVersionUID = 1L;

        DamagedFooterException(String message) {
            super(message);
        }
    }
}
