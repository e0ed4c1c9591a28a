package org.splitlab.samples.wordcount.classic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.samples.Inputs;

class ChunkLineReaderTest {
    @Test
    void twoChunksReadEachLineOnceWithItsOffsetWhereverTheyMeet(@TempDir java.nio.file.Path directory)
            throws Exception {
        Path file = new Path(Inputs.write(directory.resolve("a.txt"), "\uFEFFto be\r\n\nor\rnot")
                .toUri());
        TaskAttemptContext task = new TaskAttemptContextImpl(new Configuration(), new TaskAttemptID());
        for (long boundary = 1; boundary < 17; boundary++) {
            CombineFileSplit split = new CombineFileSplit(
                    new Path[] {file, file},
                    new long[] {0, boundary},
                    new long[] {boundary, 17 - boundary},
                    new String[0]);
            List<String> lines = new ArrayList<>();
            for (int chunk = 0; chunk < 2; chunk++) {
                try (ChunkLineReader reader = new ChunkLineReader(split, task, chunk)) {
                    reader.initialize(split, task);
                    while (reader.nextKeyValue()) {
                        lines.add(reader.getCurrentKey().offset() + " " + reader.getCurrentValue());
                    }
                }
            }
            assertEquals(List.of("3 to be", "10 ", "11 or", "14 not"), lines, "at byte " + boundary);
        }
    }
}
