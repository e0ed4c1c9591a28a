package org.splitlab.mapcounts.reference;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.SequenceFile;

/** Counts the records of a file that has no footer by reading it from its start to its end, with no split. */
public final class ReferenceRecordCount {
    private ReferenceRecordCount() {}

    /** Sums the counts of the blocks. Avro's own reader takes a truncated file for a whole one. */
    public static long ofAvro(FileStatus file, Configuration conf) throws IOException {
        try (InputStream stored = file.getPath().getFileSystem(conf).open(file.getPath())) {
            BinaryDecoder in = DecoderFactory.get().binaryDecoder(stored, null);
            if (!Arrays.equals(fixed(in, DataFileConstants.MAGIC.length), DataFileConstants.MAGIC)) {
                throw new IOException("it is not an Avro file");
            }
            for (long entries = in.skipMap(); entries > 0; entries = in.skipMap()) {
                for (long keyOrValue = 0; keyOrValue < 2 * entries; keyOrValue++) {
                    in.skipBytes();
                }
            }
            byte[] sync = fixed(in, DataFileConstants.SYNC_SIZE);
            long records = 0;
            while (!in.isEnd()) {
                records += in.readLong();
                in.skipBytes();
                if (!Arrays.equals(fixed(in, sync.length), sync)) {
                    throw new IOException("a block doesn't end with the file's sync marker, so it is damaged");
                }
            }
            return records;
        } catch (EOFException e) {
            throw truncated();
        }
    }

    public static long ofSequenceFile(FileStatus file, Configuration conf) throws IOException {
        try (SequenceFile.Reader reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(file.getPath()))) {
            DataOutputBuffer key = new DataOutputBuffer();
            SequenceFile.ValueBytes value = reader.createValueBytes();
            long records = 0;
            while (reader.nextRaw(key.reset(), value) >= 0) {
                records++;
            }
            return records;
        } catch (EOFException e) {
            throw truncated();
        }
    }

    private static byte[] fixed(BinaryDecoder in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFixed(bytes);
        return bytes;
    }

    private static IOException truncated() {
        return new IOException("it is truncated or still being written");
    }
}
