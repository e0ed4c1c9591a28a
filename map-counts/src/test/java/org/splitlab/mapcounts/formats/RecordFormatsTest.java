package org.splitlab.mapcounts.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.simulated;
import static org.splitlab.mapcounts.formats.RecordFiles.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.MapTotals;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.RealFiles;

class RecordFormatsTest {
    private static final String MAX = Setting.MAX_SIZE.key();

    @TempDir
    Path table;

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "orc", "avro", "sequence"})
    void theSplitsAndTheirRowsAreThoseOfTheUnchangedClassAndItsReader(String name) throws Exception {
        // The name of a codec doesn't keep these from being split.
        write(name, table.resolve("dt=1/000000_0.snappy"), 5);
        Format format = Formats.named(name, conf());
        for (int size : new int[] {23_456, 70_001, 150_000}) {
            Plan plan = format.plan(source(), conf(MAX, size));

            Job job = Job.getInstance(conf(MAX, size, Setting.RECURSIVE.key(), true));
            job.getConfiguration()
                    .set("parquet.read.support.class", "org.apache.parquet.hadoop.example.GroupReadSupport");
            FileInputFormat.setInputPaths(job, table.toUri().toString());
            InputFormat<?, ?> real =
                    (InputFormat<?, ?>) ReflectionUtils.newInstance(Class.forName(format.className()), null);
            List<Long> sizes = new ArrayList<>();
            List<Long> rows = new ArrayList<>();
            for (InputSplit split : real.getSplits(job)) {
                sizes.add(split.getLength());
                rows.add(recordsIn(split, real, job.getConfiguration()));
            }
            assertThat(plan.splits()).map(Split::size).isEqualTo(sizes);
            if (source().kinds().get(0).hasFooter()) {
                assertThat(plan.splits()).map(split -> split.rows().rows()).isEqualTo(rows);
            }
        }
    }

    @Test
    void eightSplitsOverOneRowGroupAreOneWorkingMap() throws IOException {
        long size = Files.size(write("parquet", table.resolve("x.gz.parquet"), 1));

        assertThat(Formats.PARQUET.countWorkingMaps(source(), conf(MAX, size / 8 + 1)))
                .isEqualTo(new MapTotals(8, 7));
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "snappy", "lzo", "lz4", "zstd"})
    void orcFootersAreReadUnderEachCompression(String compression) throws IOException {
        write("orc-" + compression, table.resolve("000000_0"), 12);

        assertThat(Formats.ORC.plan(source(), conf()).rows()).hasValueSatisfying(rows -> {
            assertThat(rows.rowGroups()).isEqualTo(12);
            assertThat(rows.rows()).isEqualTo(12_000);
        });
    }

    @Test
    void withoutItsLibraryOrcHasTheSamePlanAndARunNamesTheJars() throws IOException {
        write("orc", table.resolve("000000_0"), 3);
        Files.createFile(table.resolve("000001_0"));
        Configuration without = conf(MAX, 20_000);
        without.setClassLoader(new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("org.apache.orc.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        });

        assertThat(source().kinds()).containsExactly(FileKind.ORC);
        assertThat(Formats.ORC.plan(source(), without).splits())
                .isEqualTo(Formats.ORC.plan(source(), conf(MAX, 20_000)).splits());
        assertThatThrownBy(() -> Formats.ORC.run(source(), without, JobProgress.UNHEARD))
                .hasMessageContainingAll("-libjars", "org.apache.orc:orc-mapreduce:1.9.7:nohive");
    }

    @Test
    void inAMixedTableEachFormatCountsItsOwnFilesAndNamesTheRest() throws Exception {
        List<String> names = List.of("sequence", "avro", "parquet", "orc");
        for (String name : names) {
            write(name, table.resolve("kind=" + name + "/000000_0"), 1 + names.indexOf(name));
        }
        Files.writeString(table.resolve("notes.csv"), "ORC is a word");
        Files.createFile(table.resolve("_SUCCESS"));
        List<Format> formats = List.of(Formats.TEXT, Formats.SEQUENCE, Formats.AVRO, Formats.PARQUET, Formats.ORC);
        Configuration conf = conf(MAX, 50_000);

        Comparison ran = Comparison.plan(source(), formats, conf, plan -> {}).run(conf, JobProgress.UNHEARD);

        assertThat(ran.rows()).map(row -> row.outcome().records()).containsExactly(4L, 1000L, 2000L, 3000L, 4000L);
        assertThat(ran.rows()).allSatisfy(row -> {
            assertThat(row.outcome().verdict().correct()).isTrue();
            assertThat(row.outcome().launchedMaps()).isEqualTo(row.plan().maps());
            assertThat(row.plan().coverage().remarks())
                    .singleElement()
                    .asString()
                    .contains("leaves out", "and 1 more");
        });
        assertThat(Formats.ORC.impliedSettings(source(), conf)).containsEntry(Setting.RECURSIVE.key(), "true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "orc", "avro", "sequence"})
    void aTruncatedFileIsNamed(String name) throws IOException {
        byte[] whole = Files.readAllBytes(write(name, table.resolve("whole"), 2));
        Files.write(table.resolve("cut"), Arrays.copyOf(whole, whole.length / 2));
        Format format = Formats.named(name, conf());

        assertThatThrownBy(() -> format.run(source(), conf(), JobProgress.UNHEARD))
                .hasMessageContaining("cut (it is truncated");
        assertThat(format.plan(source(), conf()).coverage().remarks().toString().contains("cut (it is truncated"))
                .isEqualTo(source().kinds().get(0).hasFooter());
    }

    @Test
    void aFileThatTheSampleMissesIsNeverWordCounted() throws IOException {
        for (int i = 0; i < 300; i++) {
            Files.writeString(table.resolve(i + ".txt"), "words");
        }
        Path unsampled = Path.of(source().files().get(1).getPath().toUri());
        Files.delete(unsampled);
        write("orc", unsampled, 1);

        assertThatThrownBy(() -> Formats.COMBINE.run(source(), conf(), JobProgress.UNHEARD))
                .hasMessageContainingAll(unsampled.toString(), "is not text");
    }

    @Test
    void aLineReaderNamedByItsClassIsWarnedOfAndNotRun() throws IOException {
        write("orc", table.resolve("000000_0"), 1);
        Format lines = Formats.named(Formats.TEXT.className(), conf());

        assertThat(lines.plan(source(), conf()).coverage().remarks().get(0)).contains("make junk of 1 ORC file");
        assertThatThrownBy(() -> lines.run(source(), conf(), JobProgress.UNHEARD))
                .hasMessageContaining("can't read all of 1 ORC file");
    }

    @Test
    void simulatedFilesAreToldByName() throws IOException {
        Source parquet = simulated("2x300m.gz.parquet");

        assertThat(Formats.usualFor(parquet, conf()))
                .filteredOn(Format::isInputFormat)
                .containsExactly(Formats.PARQUET);
        assertThat(Formats.PARQUET.countMaps(parquet, conf())).isEqualTo(6);
        assertThatThrownBy(() -> Formats.TEXT.plan(parquet, conf())).hasMessageContaining("Choose the format parquet");
        assertThat(Formats.ORC.countMaps(simulated("2x300m"), conf())).isEqualTo(6);
        assertThat(Formats.usualFor(simulated("2x300m"), conf()))
                .contains(Formats.TEXT)
                .doesNotContain(Formats.ORC);
    }

    private Source source() throws IOException {
        return FileSource.real(RealFiles.list(List.of(new org.apache.hadoop.fs.Path(table.toUri())), conf()));
    }

    private static long recordsIn(InputSplit split, InputFormat<?, ?> format, Configuration conf) throws Exception {
        TaskAttemptContext task = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        try (RecordReader<?, ?> reader = format.createRecordReader(split, task)) {
            reader.initialize(split, task);
            long records = 0;
            while (reader.nextKeyValue()) {
                records++;
            }
            return records;
        }
    }
}
