package org.splitlab.baselines.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.listing.NameFilter;

/** Finds the files in a job's output directory, and reads each as records of the kind that it holds. */
final class OutputFiles {
    /** What differs between the files of one output: {@code part-r-00003}, or the end of {@code errors-m-00003.avro}. */
    private static final Pattern TASK = Pattern.compile("(?:(?:^|/)part(?:-[mr])?|-[mr])-\\d{5,}(?:/data|\\.[^/]*)?$");

    private static final int HEAD_BYTES = 8192;
    private static final int LONGEST_FIXED_RECORD = 1 << 16;

    private final JobConf job;
    private final long written;
    private final CompressionCodecFactory codecs;

    /** Takes each record. */
    interface Records {
        /** {@code output} is a subdirectory or a name of MultipleOutputs, and empty for the job's plain output. */
        void add(String output, byte[] bytes, int length, Supplier<String> text);
    }

    private record PartFile(
            FileSystem fs,
            FileStatus status,
            String output,
            @Nullable CompressionCodec codec) {
        InputStream open() throws IOException {
            InputStream in = fs.open(status.getPath());
            return new BufferedInputStream(codec == null ? in : codec.createInputStream(in));
        }
    }

    OutputFiles(JobConf job, long written) {
        this.job = job;
        this.written = written;
        this.codecs = new CompressionCodecFactory(job);
    }

    void read(Records records) throws IOException {
        List<PartFile> files = new ArrayList<>();
        Path directory = FileOutputFormat.getOutputPath(job);
        if (directory != null && directory.getFileSystem(job).exists(directory)) {
            list(directory.getFileSystem(job), directory, "", files);
        }
        boolean isText = writesText();
        List<PartFile> binary = new ArrayList<>();
        for (PartFile file : files) {
            String head;
            try (InputStream in = file.open()) {
                head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
            }
            if (head.startsWith("SEQ\6")) {
                SequenceFileRecords.read(file.status.getPath(), file.output, job, records);
            } else if (head.startsWith("Obj\1")) {
                readAvro(file, records);
            } else if (isText || head.indexOf('\0') < 0) {
                readLines(file, records);
            } else {
                binary.add(file);
            }
        }
        int length = fixedLength(binary);
        for (PartFile file : binary) {
            if (length > 0) {
                readFixedLength(file, length, records);
            } else {
                readWhole(file, records);
            }
        }
    }

    private void list(FileSystem fs, Path directory, String prefix, List<PartFile> files) throws IOException {
        for (FileStatus entry : fs.listStatus(directory, path -> !NameFilter.isHidden(path.getName()))) {
            String name = prefix + entry.getPath().getName();
            if (entry.isDirectory()) {
                list(fs, entry.getPath(), name + "/", files);
            } else if (entry.getLen() > 0 && !name.matches(".*-\\d{5,}/" + MapFile.INDEX_FILE_NAME)) {
                CompressionCodec codec = codecs.getCodec(entry.getPath());
                String plain =
                        codec == null ? name : CompressionCodecFactory.removeSuffix(name, codec.getDefaultExtension());
                files.add(new PartFile(fs, entry, TASK.matcher(plain).replaceFirst(""), codec));
            }
        }
    }

    /** Then a NUL in some line doesn't make the file binary. */
    private boolean writesText() {
        boolean isNewApi = job.getNumReduceTasks() == 0 ? job.getUseNewMapper() : job.getUseNewReducer();
        return (isNewApi
                        ? Stream.of(LazyOutputFormat.OUTPUT_FORMAT, MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR)
                        : Stream.of(LazyOutputFormat.OUTPUT_FORMAT, "mapred.output.format.class"))
                .flatMap(key -> Stream.ofNullable(job.getTrimmed(key)))
                .findFirst()
                .map(name -> name.endsWith("TextOutputFormat"))
                .orElse(true);
    }

    /** The length of each record, if the files' sizes fit the job's count of records; otherwise 0. */
    private int fixedLength(List<PartFile> files) {
        long total = files.stream().mapToLong(file -> file.status.getLen()).sum();
        long length = written > 0 && total % written == 0 ? total / written : 0;
        boolean fits = length > 0
                && length <= LONGEST_FIXED_RECORD
                && files.stream().allMatch(file -> file.codec == null && file.status.getLen() % length == 0);
        return fits ? (int) length : 0;
    }

    private static void readLines(PartFile file, Records records) throws IOException {
        try (LineReader lines = new LineReader(file.open(), new byte[] {'\n'})) {
            Text line = new Text();
            while (lines.readLine(line) > 0) {
                records.add(file.output, line.getBytes(), line.getLength(), line::toString);
            }
        }
    }

    /** By its records as JSON, since each Avro file has a random marker of its own. */
    private static void readAvro(PartFile file, Records records) throws IOException {
        try (DataFileStream<Object> data = new DataFileStream<>(file.open(), new GenericDatumReader<>())) {
            for (Object datum : data) {
                addText(file, GenericData.get().toString(datum), records);
            }
        }
    }

    private static void readFixedLength(PartFile file, int length, Records records) throws IOException {
        try (InputStream in = file.open()) {
            byte[] record = new byte[length];
            while (in.readNBytes(record, 0, length) == length) {
                records.add(file.output, record, length, () -> HexFormat.of().formatHex(record));
            }
        }
    }

    private static void readWhole(PartFile file, Records records) throws IOException {
        try (InputStream in = file.open()) {
            addText(file, "a binary file with the SHA-256 " + DigestUtils.sha256Hex(in), records);
        }
    }

    private static void addText(PartFile file, String text, Records records) {
        byte[] bytes = text.getBytes(UTF_8);
        records.add(file.output, bytes, bytes.length, () -> text);
    }
}
