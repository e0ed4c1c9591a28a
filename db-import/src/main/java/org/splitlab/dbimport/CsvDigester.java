package org.splitlab.dbimport;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** Digests each CSV record by its bytes. A line break inside quotes ends none. */
final class CsvDigester implements Digester {
    @Override
    public RowDigest ofBatch(RowBatch batch) {
        Records records = new Records(false);
        records.add(batch.lines().array(), batch.lines().length());
        return records.digest();
    }

    @Override
    public RowDigest ofFile(Path file, Configuration conf) throws IOException {
        CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
        Records records = new Records(CsvStyle.from(conf).header());
        try (InputStream raw = file.getFileSystem(conf).open(file);
                InputStream in = codec == null ? raw : codec.createInputStream(raw)) {
            byte[] buffer = new byte[RowBatch.FULL];
            for (int length; (length = in.read(buffer)) >= 0; ) {
                records.add(buffer, length);
            }
        }
        return records.digest();
    }

    private static final class Records {
        private final Text record = new Text();
        private RowDigest digest = RowDigest.EMPTY;
        private boolean inHeader;
        private boolean inQuotes;

        Records(boolean hasHeader) {
            inHeader = hasHeader;
        }

        void add(byte[] bytes, int length) {
            int start = 0;
            for (int at = 0; at < length; at++) {
                if (bytes[at] == '"') {
                    inQuotes = !inQuotes;
                } else if (bytes[at] == '\n' && !inQuotes) {
                    record.append(bytes, start, at + 1 - start);
                    start = at + 1;
                    endRecord();
                }
            }
            record.append(bytes, start, length - start);
        }

        /** Bytes after the last line break count as a record, so that they show as a difference. */
        RowDigest digest() {
            if (record.getLength() > 0) {
                endRecord();
            }
            return digest;
        }

        private void endRecord() {
            if (!inHeader) {
                digest = digest.plus(RowDigest.of(record.getBytes(), 0, record.getLength()));
            }
            inHeader = false;
            record.clear();
        }
    }
}
