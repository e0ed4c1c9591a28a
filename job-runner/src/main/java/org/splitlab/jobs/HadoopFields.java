package org.splitlab.jobs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Properties;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.MapTask.MapOutputBuffer;
import org.jspecify.annotations.Nullable;

/** What a local job of many tasks needs, and Hadoop has neither a setting nor a call for. It sets private fields. */
final class HadoopFields {
    /** A record's place in the sort buffer is noted in this many ints, from the buffer's end downwards. */
    private static final int INTS_PER_RECORD = 4;

    private HadoopFields() {}

    /** Makes copies of the configuration small. It forgets where each value came from, which no task asks. */
    static void shareProperties(Configuration conf) {
        try {
            write(conf, "properties", new SharedProperties((Properties)
                    FieldUtils.readField(conf, "properties", true)));
            write(conf, "updatingResource", null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Leaves a collector that holds no record yet as its {@code init} would have, had it allocated this array. */
    static void setSortBuffer(MapOutputBuffer<?, ?> collector, byte[] buffer, float spillPercent) {
        IntBuffer ints = ByteBuffer.wrap(buffer).order(ByteOrder.nativeOrder()).asIntBuffer();
        int firstRecord = ints.capacity() - INTS_PER_RECORD;
        int softLimit = (int) (buffer.length * spillPercent);
        write(collector, "kvbuffer", buffer);
        write(collector, "bufvoid", buffer.length);
        write(collector, "kvmeta", ints);
        write(collector, "maxRec", ints.capacity() / INTS_PER_RECORD);
        write(collector, "kvindex", firstRecord);
        write(collector, "kvstart", firstRecord);
        write(collector, "kvend", firstRecord);
        write(collector, "softLimit", softLimit);
        write(collector, "bufferRemaining", softLimit);
    }

    private static void write(Object owner, String field, @Nullable Object value) {
        try {
            FieldUtils.writeField(owner, field, value, true);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
