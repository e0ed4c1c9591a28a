package org.splitlab.dbimport.incremental;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.splitlab.dbimport.incremental.IncrementSplit.RangeToRead;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.dbimport.read.RowStream;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.jobs.FailFast;
import org.splitlab.jobs.TaskNotes;

/** Reads the new rows of each range, and writes the range's {@link ImportedRows} beside the map's part file. */
final class IncrementRecordReader extends RecordReader<LongWritable, RowBatch> {
    /** The topic of the notes, one for each file written: the range's index, a space, and its rows. */
    static final String RANGES_NOTE = "ranges";

    private final IncrementSplit split;
    private final TaskAttemptContext task;
    private final TaskSession database;
    private final List<String> notes = new ArrayList<>();
    private IncrementSource source;
    private OpenRange current;
    private int rangesDone;

    private record OpenRange(RangeToRead range, ImportedRows before, NewRows rows, RowStream batches) {}

    IncrementRecordReader(IncrementSplit split, TaskAttemptContext task) {
        this.split = split;
        this.task = task;
        database = new TaskSession(task.getConfiguration(), task);
    }

    @Override
    public void initialize(InputSplit unused, TaskAttemptContext context) throws IOException {
        source = FailFast.unlessFailed(task, () -> database.await(IncrementSource::of));
        if (source.selected().columnsHash() != split.columnsHash()) {
            throw source.selected().altered();
        }
        current = open(split.ranges().get(0));
    }

    private OpenRange open(RangeToRead range) throws IOException {
        ImportedRows before = range.importedRows().isEmpty()
                ? ImportedRows.none()
                : ImportedRows.read(new Path(URI.create(range.importedRows())), task.getConfiguration());
        NewRows rows = database.await(session -> new NewRows(source, split, range, before));
        return new OpenRange(
                range, before, rows, RowStream.of(database, source.selected().mappings(), rows));
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        while (!current.batches().next()) {
            saveImportedRows();
            if (++rangesDone == split.ranges().size()) {
                TaskNotes.write(task, RANGES_NOTE, notes);
                return false;
            }
            current = open(split.ranges().get(rangesDone));
        }
        return true;
    }

    private void saveImportedRows() throws IOException {
        RangeToRead range = current.range();
        ImportedRows after = current.rows().importedAfterwards();
        if (range.trim() || !after.isSameAs(current.before())) {
            Path file = new Path(TaskNotes.workDirectory(task), ImportedRows.fileName(range.index()));
            after.write(file, task.getConfiguration());
            notes.add(range.index() + " " + after.size());
        }
    }

    /** The index of the range. */
    @Override
    public LongWritable getCurrentKey() {
        return new LongWritable(current.range().index());
    }

    @Override
    public RowBatch getCurrentValue() {
        return current.batches().batch();
    }

    @Override
    public float getProgress() {
        return rangesDone / (float) split.ranges().size();
    }

    @Override
    public void close() {
        database.close();
    }
}
