package org.splitlab.benchmarks.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/**
 * A flat directory of text files, written when first asked for. Expected outputs come from the text itself, not from the
 * files.
 *
 * @param text of each file, by its number
 * @param suffix names the codec, if any
 */
public record Corpus(
        Workbench bench, String name, int files, IntFunction<String> text, Charset charset, String suffix) {
    Corpus(Workbench bench, String name, int files, IntFunction<String> text) {
        this(bench, name, files, text, UTF_8, ".txt");
    }

    public Corpus compressed(String extension) {
        return new Corpus(bench, name + extension, files, text, charset, suffix + extension);
    }

    public Corpus encoded(Charset other) {
        IntFunction<String> encodable = file -> new String(text.apply(file).getBytes(other), other);
        return new Corpus(bench, name + "-" + other, files, encodable, other, suffix);
    }

    public Corpus times(int factor) {
        return factor == 1 ? this : new Corpus(bench, name + "-x" + factor, files * factor, text, charset, suffix);
    }

    public Path directory() throws Exception {
        return bench.input(name, directory -> {
            CompressionCodec codec =
                    new CompressionCodecFactory(new Configuration()).getCodec(new org.apache.hadoop.fs.Path(suffix));
            for (int file = 0; file < files; file++) {
                OutputStream plain = Files.newOutputStream(directory.resolve(fileName(file)));
                try (OutputStream out = codec == null ? plain : codec.createOutputStream(plain)) {
                    out.write(text.apply(file).getBytes(charset));
                }
            }
        });
    }

    public String fileName(int file) {
        return String.format("%06d%s", file, suffix);
    }

    public long bytes() throws Exception {
        try (Stream<Path> paths = Files.list(directory())) {
            return paths.mapToLong(path -> path.toFile().length()).sum();
        }
    }
}
