package org.splitlab.baselines.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.input.DelegatingInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.join.CompositeInputSplit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.baselines.process.ObservedSplit.Range;

class ObservedSplitTest {
    @Test
    void findsTheFilesInASplitOfMultipleInputs(@TempDir java.nio.file.Path directory) throws Exception {
        Path file = new Path(Files.writeString(directory.resolve("a"), "one\n").toUri());
        Job job = Job.getInstance();
        MultipleInputs.addInputPath(job, file, TextInputFormat.class);
        Object split = new DelegatingInputFormat<>().getSplits(job).get(0);

        assertThat(ObservedSplit.of(split, text -> text).ranges()).containsExactly(new Range(file, 0, 4));
    }

    @Test
    void findsTheFilesInASplitOfAJoin() throws Exception {
        CompositeInputSplit split = new CompositeInputSplit(2);
        split.add(new FileSplit(new Path("/a"), 0, 5, null));
        split.add(new FileSplit(new Path("/b"), 1, 6, null));

        assertThat(ObservedSplit.of(split, text -> text).ranges())
                .containsExactly(new Range("/a", 0, 5), new Range("/b", 1, 6));
    }

    @Test
    void aSplitThatPrintsOnlyItsAddressIsKnownByItsFields() throws IOException {
        assertThat(ObservedSplit.of(new DBInputFormat.DBInputSplit(10, 20), text -> text)
                        .text())
                .isEqualTo("DBInputSplit(end=20, start=10)");
    }
}
