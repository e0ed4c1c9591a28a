package org.splitlab.dbimport;

import static org.splitlab.dbimport.ParquetRows.NO_REPEAT;
import static org.splitlab.dbimport.ParquetRows.PRESENT;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Digests each row by its Parquet values: those about to be written, and those read back. */
final class ParquetDigester implements Digester {
    /** Worked out once, from the first batch of the source. */
    private @Nullable ParquetRows rows;

    @Override
    public RowDigest ofBatch(RowBatch batch) throws IOException {
        if (rows == null) {
            rows = new ParquetRows(batch.columns());
        }
        Values values = new Values();
        rows.write(
                batch,
                Collections.nCopies(batch.columns().size(), values).toArray(ColumnWriter[]::new),
                values::endRow);
        return values.digest;
    }

    @Override
    public RowDigest ofFile(Path file, Configuration conf) throws IOException {
        Values values = new Values();
        try (ParquetFileReader reader = ParquetFileReader.open(HadoopInputFile.fromPath(file, conf))) {
            MessageType schema = reader.getFileMetaData().getSchema();
            for (PageReadStore group; (group = reader.readNextRowGroup()) != null; ) {
                ColumnReadStore store = new ColumnReadStoreImpl(
                        group,
                        new DummyRecordConverter(schema).getRootConverter(),
                        schema,
                        reader.getFileMetaData().getCreatedBy());
                List<ColumnReader> columns =
                        schema.getColumns().stream().map(store::getColumnReader).toList();
                for (long row = 0; row < group.getRowCount(); row++) {
                    columns.forEach(column -> copy(column, values));
                    values.endRow();
                }
            }
        }
        return values.digest;
    }

    private static void copy(ColumnReader column, Values values) {
        if (column.getCurrentDefinitionLevel() != PRESENT) {
            values.writeNull(NO_REPEAT, column.getCurrentDefinitionLevel());
        } else {
            switch (column.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
                case BOOLEAN -> values.write(column.getBoolean(), NO_REPEAT, PRESENT);
                case INT32 -> values.write(column.getInteger(), NO_REPEAT, PRESENT);
                case INT64 -> values.write(column.getLong(), NO_REPEAT, PRESENT);
                case FLOAT -> values.write(column.getFloat(), NO_REPEAT, PRESENT);
                case DOUBLE -> values.write(column.getDouble(), NO_REPEAT, PRESENT);
                default -> values.write(column.getBinary(), NO_REPEAT, PRESENT);
            }
        }
        column.consume();
    }

    /** Stands in for every column, and takes a row's values from left to right. */
    private static final class Values implements ColumnWriter {
        private RowDigest digest = RowDigest.EMPTY;
        private long hash;
        private int column;

        void endRow() {
            digest = digest.plus(new RowDigest(1, hash));
            hash = 0;
            column = 0;
        }

        @Override
        public void writeNull(int repetition, int definition) {
            column++;
        }

        @Override
        public void write(long value, int repetition, int definition) {
            hash = RowDigest.extend(hash, column++, value);
        }

        @Override
        public void write(int value, int repetition, int definition) {
            write((long) value, repetition, definition);
        }

        @Override
        public void write(boolean value, int repetition, int definition) {
            write(value ? 1 : 0, repetition, definition);
        }

        @Override
        public void write(float value, int repetition, int definition) {
            write(Float.floatToIntBits(value), repetition, definition);
        }

        @Override
        public void write(double value, int repetition, int definition) {
            write(Double.doubleToLongBits(value), repetition, definition);
        }

        @Override
        public void write(Binary value, int repetition, int definition) {
            write(RowDigest.hash(value.getBytesUnsafe(), 0, value.length()), repetition, definition);
        }

        @Override
        public long getBufferedSizeInMemory() {
            return 0;
        }

        @Override
        public void close() {}
    }
}
