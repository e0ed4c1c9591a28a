package org.splitlab.dbimport.schema;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.splitlab.messages.Numbers;

/** The chunks of one map. They travel here and not in the job's XML, which can't hold every name. */
final class ChunkSplit extends InputSplit implements Writable {
    private final List<Placed> chunks = new ArrayList<>();

    /** A chunk, and the name of its table's directory. */
    record Placed(Chunk chunk, String directory) {}

    ChunkSplit() {}

    /** @param directories by the name of their table */
    ChunkSplit(List<Chunk> ofMap, Map<String, String> directories) {
        ofMap.forEach(chunk -> chunks.add(new Placed(
                chunk, Objects.requireNonNull(directories.get(chunk.table().name())))));
    }

    List<Placed> chunks() {
        return chunks;
    }

    /** Hadoop leaves splits of equal length in their order. */
    @Override
    public long getLength() {
        return 1;
    }

    @Override
    public String[] getLocations() {
        return new String[0];
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(chunks.size());
        for (Placed placed : chunks) {
            placed.chunk.write(out);
            Text.writeString(out, placed.directory);
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        chunks.clear();
        for (int left = in.readInt(); left > 0; left--) {
            chunks.add(new Placed(Chunk.read(in), Text.readString(in)));
        }
    }

    @Override
    public String toString() {
        return Numbers.count(chunks.size(), "chunk") + " of tables";
    }
}
