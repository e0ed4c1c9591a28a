package org.splitlab.baselines.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.baselines.output.RecordTable.Change;

class JobOutputTest {
    private final JobConf job = new JobConf();

    @TempDir
    Path directory;

    /** Reads the files that were written so far, and removes them. */
    private JobOutput take(long written) throws IOException {
        FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(directory.toUri()));
        JobOutput output = JobOutput.of(job, written, text -> text);
        FileUtils.cleanDirectory(directory.toFile());
        return output;
    }

    private Path file(String name) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return directory.resolve(name);
    }

    private static List<String> records(JobOutput output) {
        return RecordTable.between(Map.of(), output.examples()).changes().stream()
                .map(Change::text)
                .toList();
    }

    @Test
    void textIsTheSameInAnyOrderPartFilesAndCodec() throws IOException {
        Files.writeString(file("part-00000"), "a\t1\nb\0\t2\nc\t3\n");
        JobOutput plain = take(3);

        Files.writeString(file("part-r-00000"), "c\t3\na\t1\n");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file("part-r-00001.gz")))) {
            out.write("b\0\t2\n".getBytes(UTF_8));
        }
        Files.writeString(file("part-r-00002"), "");
        Files.writeString(file("_logs/history"), "hidden\n");

        assertThat(take(3)).isEqualTo(plain);
        // Baselines store it.
        assertThat(plain.digest()).isEqualTo("0b81c34b39838d8f");
    }

    @Test
    void aRecordBelongsToItsNamedOutputOrSubdirectory() throws IOException {
        for (String name : List.of("part-r-00000", "errors-m-00007", "zip-10115/part-r-00001", "a/b-r-00002")) {
            Files.writeString(file(name), "x\n");
        }
        JobOutput named = take(1);
        Files.writeString(file("part-r-00000"), "x\n".repeat(4));

        assertThat(records(named)).containsExactly("a/b: x", "errors: x", "x", "zip-10115: x");
        assertThat(take(4).digest()).isNotEqualTo(named.digest());
    }

    @Test
    void aChangeInTheMiddleOfALongRecordIsFound() throws IOException {
        Files.writeString(file("part-00000"), "a".repeat(500) + "1" + "z".repeat(500));
        JobOutput before = take(1);
        Files.writeString(file("part-00000"), "a".repeat(500) + "2" + "z".repeat(500));
        JobOutput now = take(1);

        assertThat(now.digest()).isNotEqualTo(before.digest());
        assertThat(RecordTable.between(before.examples(), now.examples()).changes())
                .hasSize(2)
                .allMatch(change -> change.text().matches("a{49}\\.\\.\\.z{48}"));
    }

    @Test
    void sequenceFilesAndMapFilesAreReadByTheirRecords() throws IOException {
        writeSequenceFile("part-r-00000", CompressionType.NONE, "a", "bb", "ccc");
        JobOutput plain = take(3);

        writeSequenceFile("part-r-00000", CompressionType.BLOCK, "ccc", "a");
        writeSequenceFile("part-r-00001/data", CompressionType.RECORD, "bb");
        writeSequenceFile("part-r-00001/index", CompressionType.BLOCK, "bb");

        assertThat(take(3)).isEqualTo(plain);
        assertThat(records(plain)).containsExactly("a\t1", "bb\t2", "ccc\t3");
    }

    private void writeSequenceFile(String name, CompressionType compression, String... keys) throws IOException {
        try (SequenceFile.Writer writer = SequenceFile.createWriter(
                job,
                SequenceFile.Writer.file(
                        new org.apache.hadoop.fs.Path(file(name).toUri())),
                SequenceFile.Writer.keyClass(Text.class),
                SequenceFile.Writer.valueClass(IntWritable.class),
                SequenceFile.Writer.compression(compression))) {
            for (String key : keys) {
                writer.append(new Text(key), new IntWritable(key.length()));
            }
        }
    }

    @Test
    void avroIsReadByItsRecords() throws IOException {
        Schema schema = Schema.create(Schema.Type.LONG);
        try (DataFileWriter<Long> writer = new DataFileWriter<>(new GenericDatumWriter<Long>(schema))) {
            writer.create(schema, file("part-r-00000.avro").toFile());
            writer.append(7L);
            writer.append(8L);
        }

        assertThat(records(take(2))).containsExactly("7", "8");
    }

    @Test
    void otherBinaryOutputIsRecordsOfOneLengthOrElseWholeFiles() throws IOException {
        job.set("mapred.output.format.class", "com.shop.PackedOutputFormat");
        Files.writeString(file("part-00000"), "\0\na\0\nb\0\nc");
        JobOutput one = take(3);
        Files.writeString(file("part-00000"), "\0\nc");
        Files.writeString(file("part-00001"), "\0\nb\0\na");

        assertThat(take(3)).isEqualTo(one);
        assertThat(records(one)).containsExactly("000a61", "000a62", "000a63");

        Files.writeString(file("part-00000"), "\0\na\0\nbb");
        assertThat(records(take(2))).singleElement().asString().startsWith("a binary file with the SHA-256 ");
    }
}
