package org.splitlab.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** The line in an output's {@code _SUCCESS} that says which command wrote it. */
record Signature(String command) {
    void write(FileSystem fs, Path output) throws IOException {
        try (OutputStream out = fs.create(file(output), true)) {
            out.write(line());
        }
    }

    boolean isOn(FileSystem fs, Path output) throws IOException {
        if (!fs.exists(file(output))) {
            return false;
        }
        try (InputStream in = fs.open(file(output))) {
            return Arrays.equals(line(), in.readNBytes(line().length));
        }
    }

    private byte[] line() {
        return (command + "\n").getBytes(UTF_8);
    }

    private static Path file(Path output) {
        return new Path(output, FileOutputCommitter.SUCCEEDED_FILE_NAME);
    }
}
