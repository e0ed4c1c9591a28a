package org.splitlab.dbimport;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;

/** Digests each record by its Parquet values: those about to be written, and those read back. */
final class ParquetDigester implements Digester {
    @Override
    public RowDigest ofBatch(RowBatch batch) {
        Values values = new Values();
        ParquetRows rows = new ParquetRows(batch.columns());
        rows.prepareForWrite(values);
        Field cursor = new Field();
        cursor.startAt(batch);
        for (int row = 0; row < batch.rows(); row++) {
            rows.write(cursor);
        }
        return values.digest;
    }

    @Override
    public RowDigest ofFile(Path file, Configuration conf) throws IOException {
        Values values = new Values();
        try (ParquetFileReader reader = ParquetFileReader.open(HadoopInputFile.fromPath(file, conf))) {
            MessageType schema = reader.getFileMetaData().getSchema();
            for (PageReadStore group; (group = reader.readNextRowGroup()) != null; ) {
                RecordReader<Values> records =
                        new ColumnIOFactory().getColumnIO(schema).getRecordReader(group, new Replay(values));
                for (long row = 0; row < group.getRowCount(); row++) {
                    records.read();
                }
            }
        }
        return values.digest;
    }

    private static final class Values extends RecordConsumer {
        private RowDigest digest = RowDigest.EMPTY;
        private long hash;
        private int column;

        @Override
        public void startMessage() {
            hash = 0;
        }

        @Override
        public void endMessage() {
            digest = digest.plus(new RowDigest(1, hash));
        }

        @Override
        public void startField(String name, int index) {
            column = index;
        }

        @Override
        public void endField(String name, int index) {}

        @Override
        public void startGroup() {}

        @Override
        public void endGroup() {}

        @Override
        public void addLong(long value) {
            hash = RowDigest.extend(hash, column, value);
        }

        @Override
        public void addInteger(int value) {
            addLong(value);
        }

        @Override
        public void addBoolean(boolean value) {
            addLong(value ? 1 : 0);
        }

        @Override
        public void addFloat(float value) {
            addLong(Float.floatToIntBits(value));
        }

        @Override
        public void addDouble(double value) {
            addLong(Double.doubleToLongBits(value));
        }

        @Override
        public void addBinary(Binary value) {
            addLong(RowDigest.hash(value.getBytesUnsafe(), 0, value.length()));
        }
    }

    /** Hands the values that Parquet reads to the same consumer. */
    private static final class Replay extends RecordMaterializer<Values> {
        private final Values values;

        Replay(Values values) {
            this.values = values;
        }

        @Override
        public Values getCurrentRecord() {
            return values;
        }

        @Override
        public GroupConverter getRootConverter() {
            return new GroupConverter() {
                @Override
                public Converter getConverter(int index) {
                    return new ColumnReplay(values, index);
                }

                @Override
                public void start() {
                    values.startMessage();
                }

                @Override
                public void end() {
                    values.endMessage();
                }
            };
        }
    }

    private static final class ColumnReplay extends PrimitiveConverter {
        private final Values values;
        private final int index;

        ColumnReplay(Values values, int index) {
            this.values = values;
            this.index = index;
        }

        @Override
        public void addLong(long value) {
            field().addLong(value);
        }

        @Override
        public void addInt(int value) {
            field().addInteger(value);
        }

        @Override
        public void addBoolean(boolean value) {
            field().addBoolean(value);
        }

        @Override
        public void addFloat(float value) {
            field().addFloat(value);
        }

        @Override
        public void addDouble(double value) {
            field().addDouble(value);
        }

        @Override
        public void addBinary(Binary value) {
            field().addBinary(value);
        }

        private Values field() {
            values.column = index;
            return values;
        }
    }
}
