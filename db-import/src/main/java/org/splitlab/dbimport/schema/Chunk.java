package org.splitlab.dbimport.schema;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.splitlab.formats.jdbc.splitting.RangeSplit;

/**
 * A table, or one key range of it. It becomes one file.
 *
 * @param number counts the table's chunks in the order of their keys, from 0
 */
public record Chunk(SourceTable table, int number, RangeSplit range) {
    public boolean isWholeTable() {
        return range.condition().isEmpty();
    }

    void write(DataOutput out) throws IOException {
        table.write(out);
        out.writeInt(number);
        range.write(out);
    }

    static Chunk read(DataInput in) throws IOException {
        Chunk chunk = new Chunk(SourceTable.read(in), in.readInt(), new RangeSplit());
        chunk.range.readFields(in);
        return chunk;
    }
}
