package org.splitlab.formats.files.codecs;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * Reads what {@code gzip -t} accepts: any number of members, and then zero padding. Hadoop refuses the padding, and the
 * JDK ignores whatever follows a member if it can't read it.
 */
final class GzipMembers extends BulkInputStream {
    private final InputStream file;
    private InputStream member;

    GzipMembers(InputStream in) throws IOException {
        file = new BufferedInputStream(in);
        member = nextMember();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = member.read(buffer, offset, length);
        while (read < 0 && hasNextMember()) {
            member = nextMember();
            read = member.read(buffer, offset, length);
        }
        return read;
    }

    /** Given a stream that supports marks, the decoder leaves it just past the member, and frees its own memory there. */
    private InputStream nextMember() throws IOException {
        return new GzipCompressorInputStream(file);
    }

    private boolean hasNextMember() throws IOException {
        file.mark(1);
        int next = file.read();
        if (next > 0) {
            file.reset();
            return true;
        }
        while (next == 0) {
            next = file.read();
        }
        if (next > 0) {
            throw new IOException("data follows the zero padding");
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        member.close();
    }
}
