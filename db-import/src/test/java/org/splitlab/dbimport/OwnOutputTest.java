package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.dbimport.read.ValueBatch;
import org.splitlab.dbimport.validation.CanonicalRows;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.jobs.JobProgress;

/** A new output is one class, and gets typed values from every database. */
class OwnOutputTest {
    /** A line for each row, with each value as {@code Class=text}. */
    static final class LabelledOutput extends FileOutputFormat<LongWritable, ValueBatch> implements TableOutput {
        @Override
        public Class<LabelledOutput> outputFormat() {
            return LabelledOutput.class;
        }

        @Override
        public RecordWriter<LongWritable, ValueBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
            Path file = getDefaultWorkFile(task, "");
            OutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
            return new RecordWriter<>() {
                @Override
                public void write(LongWritable firstRow, ValueBatch batch) throws IOException {
                    for (Object[] row : batch.values()) {
                        out.write(Stream.of(row)
                                .map(value -> value.getClass().getSimpleName() + "=" + value)
                                .collect(joining(" ", "", "\n"))
                                .getBytes(UTF_8));
                    }
                }

                @Override
                public void close(TaskAttemptContext task) throws IOException {
                    out.close();
                }
            };
        }

        @Override
        public void readBack(Path file, Configuration conf, CanonicalRows rows) throws IOException {
            for (String line : Files.readAllLines(new File(file.toUri()).toPath())) {
                Stream.of(line.split(" ")).forEach(field -> rows.add(field.substring(field.indexOf('=') + 1)));
                rows.endRow();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB"})
    void itIsWrittenAndValidated(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (id INT, price DECIMAL(5, 2), due DATE, name VARCHAR(9))",
                    "INSERT INTO t VALUES (1, 2.5, '2024-03-31', 'ada')");
            java.nio.file.Path target = db.directory().resolve("out");
            TableInput input = TableInput.of(db.url(), Selection.ofTable("t"));

            ImportResult result = ImportJob.run(
                    new Configuration(),
                    new ImportSpec(input, new LabelledOutput(), new Path(target.toUri()), false, false, true),
                    JobProgress.UNHEARD);

            assertThat(target.resolve("part-m-00000"))
                    .hasContent("Long=1 BigDecimal=2.50 LocalDate=2024-03-31 "
                            + (engine == Engine.POSTGRES ? "Text" : "String") + "=ada");
            assertThat(result.validated().records()).isEqualTo(1);
        }
    }
}
