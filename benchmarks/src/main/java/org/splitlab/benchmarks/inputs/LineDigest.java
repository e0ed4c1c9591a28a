package org.splitlab.benchmarks.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.MurmurHash3;

/** The number of some lines and the sum of their hashes, so that neither their order nor their files matter. */
public final class LineDigest {
    private long count;
    private long sum;

    public static String of(Stream<String> lines) {
        LineDigest digest = new LineDigest();
        lines.forEach(digest::add);
        return digest.toString();
    }

    public static String ofParts(Path output) throws IOException {
        return ofParts(output, line -> line);
    }

    public static String ofParts(Path output, UnaryOperator<String> cleaning) throws IOException {
        LineDigest digest = new LineDigest();
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(output, "part-*")) {
            for (Path part : parts) {
                // A reader that replaces bad bytes, so that junk is wrong output and no error.
                try (BufferedReader lines =
                        new BufferedReader(new InputStreamReader(Files.newInputStream(part), UTF_8))) {
                    lines.lines().map(cleaning).forEach(digest::add);
                }
            }
        }
        return digest.toString();
    }

    private void add(String line) {
        count++;
        sum += MurmurHash3.hash128x64(line.getBytes(UTF_8))[0];
    }

    @Override
    public String toString() {
        return count + " lines, sum " + Long.toHexString(sum);
    }
}
