package org.splitlab.baselines.output;

import java.io.IOException;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableFactories;

/** A SequenceFile's records: the serialized key and value, with no compression and no sync markers. */
final class SequenceFileRecords {
    /** From {@link Object#toString}, as in {@code com.shop.Sale@1b6d3586}. */
    private static final Pattern ADDRESS = Pattern.compile("\\b\\p{Lu}[\\w$]*;?@\\p{XDigit}{1,8}(?![\\w.])");

    private SequenceFileRecords() {}

    static void read(Path file, String output, Configuration job, OutputFiles.Records records) throws IOException {
        try (SequenceFile.Reader reader = new SequenceFile.Reader(job, SequenceFile.Reader.file(file))) {
            DataOutputBuffer record = new DataOutputBuffer();
            SequenceFile.ValueBytes value = reader.createValueBytes();
            while (reader.nextRaw(record.reset(), value) >= 0) {
                int keyEnd = record.getLength();
                value.writeUncompressedBytes(record);
                int end = record.getLength();
                record.writeInt(keyEnd);
                records.add(
                        output,
                        record.getData(),
                        record.getLength(),
                        () -> show(reader.getKeyClass(), record.getData(), 0, keyEnd, job) + "\t"
                                + show(reader.getValueClass(), record.getData(), keyEnd, end, job));
            }
        }
    }

    /** What the class prints, unless that has an object's address, which differs in each run. */
    private static String show(Class<?> type, byte[] bytes, int start, int end, Configuration job) {
        try {
            Writable writable = WritableFactories.newInstance(type.asSubclass(Writable.class), job);
            DataInputBuffer in = new DataInputBuffer();
            in.reset(bytes, start, end - start);
            writable.readFields(in);
            String text = writable.toString();
            if (text.indexOf('@') < 0 || !ADDRESS.matcher(text).find()) {
                return text;
            }
        } catch (IOException | RuntimeException noReadableWritable) {
            // Its bytes still tell two records apart.
        }
        return HexFormat.of().formatHex(bytes, start, end);
    }
}
