package org.splitlab.formats.files.reading;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.codecs.BulkInputStream;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.formats.files.codecs.Signatures;

/**
 * One step from a stored file to its text: the file itself, what a codec makes of it, or a member of an archive. It reads
 * its first bytes ahead, to tell its type, and turns a decoder's failure into an error that names the file.
 */
public final class Layer extends BulkInputStream {
    /** An archive can be made to hold itself. */
    static final int MAX_DEPTH = 10;

    private static final byte ESCAPE = 0x1b;
    private static final byte GZIP_FIRST_BYTE = 0x1f;

    private final InputName name;
    private final String fileName;
    private final int depth;
    private final Faults faults;
    private final InputStream in;
    private final byte[] head;
    private int position;

    /** Makes a stream, which for most decoders includes reading a header. */
    interface Opener {
        InputStream open() throws IOException;
    }

    private interface Faults {
        InputException explain(Throwable cause);
    }

    private Layer(InputName name, String fileName, int depth, Faults faults, Opener opener) throws IOException {
        if (depth > MAX_DEPTH) {
            throw ReadFaults.of(
                    name,
                    "it lies inside more archives and codecs than the limit of " + MAX_DEPTH
                            + ". Unpack the outer ones.");
        }
        this.name = name;
        this.fileName = fileName;
        this.depth = depth;
        this.faults = faults;
        InputStream opened = null;
        try {
            opened = opener.open();
            head = opened.readNBytes(Signatures.HEAD_BYTES);
            in = opened;
        } catch (IOException | RuntimeException | LinkageError e) {
            IOUtils.closeStream(opened);
            throw faults.explain(e);
        }
    }

    static Layer ofFile(Path file, InputStream stored) throws IOException {
        InputName name = InputName.of(file);
        return new Layer(name, file.getName(), 0, cause -> ReadFaults.ofStoredFile(name, cause), () -> stored);
    }

    /** What the decoder makes of this layer, which is of the given type. */
    Layer decompressed(FileType type, Opener decoder) throws IOException {
        String innerName = FileType.namesCompressedTar(fileName) ? ".tar" : "";
        return new Layer(name, innerName, depth + 1, cause -> ReadFaults.ofDecoder(name, type, cause), decoder);
    }

    /** A member of this layer, which is an archive of the given type. */
    Layer member(FileType type, String path, Opener bytes) throws IOException {
        InputName member = name.member(path);
        String memberName = path.substring(path.lastIndexOf('/') + 1);
        return new Layer(member, memberName, depth + 1, cause -> ReadFaults.ofMember(member, type, cause), bytes);
    }

    InputName name() {
        return name;
    }

    String fileName() {
        return fileName;
    }

    boolean isEmpty() {
        return head.length == 0;
    }

    /** How many archives and codecs lie around these bytes. */
    int depth() {
        return depth;
    }

    /** The first bytes decide. Where they have no signature the name does, so that a damaged file isn't taken for text. */
    FileType type(Codecs codecs) {
        if (isEmpty()) {
            return FileType.TEXT;
        }
        FileType named = codecs.typeOf(fileName);
        if (named == FileType.ADDED_CODEC) {
            return named;
        }
        if (Signatures.isExecutableJar(head, fileName)) {
            return FileType.EXECUTABLE_JAR;
        }
        if (!hasControlCharacter()) {
            return named.isRefused() ? FileType.TEXT : named;
        }
        if (named == FileType.GZIP && head[0] == GZIP_FIRST_BYTE) {
            // By far the most common case needs no search.
            return named;
        }
        FileType found = Signatures.of(head);
        // The two block formats are hard to tell apart, and a name that gives either is the better evidence.
        return found == FileType.TEXT || (isHadoopBlocks(found) && isHadoopBlocks(named)) ? named : found;
    }

    private static boolean isHadoopBlocks(FileType type) {
        return type == FileType.HADOOP_LZ4 || type == FileType.HADOOP_SNAPPY;
    }

    private boolean hasControlCharacter() {
        for (byte value : head) {
            if (value >= 0 && value < ' ' && (value < '\t' || value > '\r') && value != ESCAPE) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (position < head.length || length == 0) {
            int copied = Math.min(length, head.length - position);
            System.arraycopy(head, position, buffer, offset, copied);
            position += copied;
            return copied;
        }
        try {
            return head.length < Signatures.HEAD_BYTES ? -1 : in.read(buffer, offset, length);
        } catch (IOException | RuntimeException | LinkageError e) {
            throw faults.explain(e);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
