package org.splitlab.dbimport.schema;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.TaskNotes;

/**
 * What a map found in one chunk.
 *
 * @param read its checksum is 0 unless the {@link SnapshotCheck} needs it
 * @param source for a whole table that is to be validated, the source's side, from the same transaction; otherwise empty
 */
record ChunkReport(RecordDigest read, RecordDigest source) {
    private static final String TOPIC = "chunks";

    static void write(TaskAttemptContext task, List<ChunkReport> reports) throws IOException {
        TaskNotes.write(
                task,
                TOPIC,
                reports.stream()
                        .map(report -> report.read.records() + " " + report.read.checksum() + " "
                                + report.source.records() + " " + report.source.checksum())
                        .toList());
    }

    /** In the order of the maps and their chunks. */
    static List<ChunkReport> of(FinishedJob job) throws IOException {
        return job.notes(TOPIC).stream()
                .map(note ->
                        Stream.of(note.split(" ")).mapToLong(Long::parseLong).toArray())
                .map(numbers -> new ChunkReport(
                        new RecordDigest(numbers[0], numbers[1]), new RecordDigest(numbers[2], numbers[3])))
                .toList();
    }

    ChunkReport plus(ChunkReport other) {
        return new ChunkReport(read.plus(other.read), source.plus(other.source));
    }
}
