package org.splitlab.mapcounts.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** Writes files of random strings with each file format's own writer. */
final class RecordFiles {
    static final int ROWS_IN_A_GROUP = 1_000;

    private static final Configuration CONF = new Configuration();

    private RecordFiles() {}

    static Path write(String format, Path file, int groups) throws IOException {
        Files.createDirectories(file.resolveSibling("."));
        Random random = new Random(groups);
        List<String> rows = Stream.generate(
                        () -> random.longs(4).mapToObj(Long::toHexString).reduce("", String::concat))
                .limit((long) groups * ROWS_IN_A_GROUP)
                .toList();
        switch (format) {
            case "parquet" -> parquet(file, rows);
            case "avro" -> avro(file, rows);
            case "sequence" -> sequence(file, rows);
            case "orc" -> orc(file, rows, CompressionKind.ZLIB);
            default ->
                orc(
                        file,
                        rows,
                        CompressionKind.valueOf(
                                format.substring("orc-".length()).toUpperCase(Locale.ROOT)));
        }
        return file;
    }

    private static void parquet(Path file, List<String> rows) throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("message m { required binary s (STRING); }");
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .withRowGroupRowCountLimit(ROWS_IN_A_GROUP)
                .build()) {
            for (String row : rows) {
                writer.write(new SimpleGroup(schema).append("s", row));
            }
        }
    }

    private static void orc(Path file, List<String> rows, CompressionKind compression) throws IOException {
        TypeDescription schema = TypeDescription.fromString("struct<s:string>");
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file.toUri());
        Configuration conf = new Configuration(CONF);
        conf.setInt("orc.stripe.row.count", ROWS_IN_A_GROUP);
        OrcFile.WriterOptions options = OrcFile.writerOptions(conf)
                .setSchema(schema)
                .compress(compression)
                .fileSystem(DirectLocalFileSystem.forPath(path, conf));
        try (org.apache.orc.Writer writer = OrcFile.createWriter(path, options)) {
            VectorizedRowBatch batch = schema.createRowBatch(ROWS_IN_A_GROUP);
            for (String row : rows) {
                ((BytesColumnVector) batch.cols[0]).setVal(batch.size++, row.getBytes(UTF_8));
                if (batch.size == ROWS_IN_A_GROUP) {
                    writer.addRowBatch(batch);
                    batch.reset();
                }
            }
        }
    }

    private static void avro(Path file, List<String> rows) throws IOException {
        try (DataFileWriter<String> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
            writer.create(Schema.create(Schema.Type.STRING), file.toFile());
            for (String row : rows) {
                writer.append(row);
            }
        }
    }

    private static void sequence(Path file, List<String> rows) throws IOException {
        try (SequenceFile.Writer writer = SequenceFile.createWriter(
                CONF,
                SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(file.toUri())),
                SequenceFile.Writer.keyClass(NullWritable.class),
                SequenceFile.Writer.valueClass(Text.class),
                SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
            for (String row : rows) {
                writer.append(NullWritable.get(), new Text(row));
            }
        }
    }
}
