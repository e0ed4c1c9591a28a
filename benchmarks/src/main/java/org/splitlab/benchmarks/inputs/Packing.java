package org.splitlab.benchmarks.inputs;

import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Path;
import java.util.List;

/** An archive or a codec, written and read by its own tool on its default settings. */
public record Packing(String suffix, String packScript, String unpackCommand) {
    public static final Packing TAR = new Packing("tar", "tar -cf \"$0/all.tar\" .", "tar -xOf");
    public static final Packing TAR_GZ = new Packing("tar.gz", "tar -czf \"$0/all.tar.gz\" .", "tar -xzOf");
    public static final Packing ZIP = new Packing("zip", "zip -qr \"$0/all.zip\" .", "unzip -p");
    public static final Packing ZSTD = codec("zst", "zstd");
    public static final Packing XZ = codec("xz", "xz");
    public static final Packing LZ4 = codec("lz4", "lz4");

    /** Whole lines, in files of 10 MB of text. */
    private static Packing codec(String suffix, String tool) {
        String script = "cat ./* | split -C 10m --filter '%s -c >\"$FILE.%s\"' - \"$0/\"".formatted(tool, suffix);
        return new Packing(suffix, script, tool + " -dc");
    }

    /** A directory that holds nothing but the packed corpus. */
    public Path directory(Corpus corpus) throws Exception {
        return corpus.bench()
                .input(
                        corpus.name() + "-packed." + suffix,
                        packed -> Workbench.run(inDirectory(corpus.directory(), packScript, packed)));
    }

    /** Pipes the corpus's text from the packed files to a command. */
    public List<String> unpackInto(String command, Corpus corpus) throws Exception {
        return inDirectory(directory(corpus), "for file in *; do " + unpackCommand + " \"$file\"; done | " + command);
    }

    private static List<String> inDirectory(Path directory, String script, Object... arguments) {
        return line("env", "-C", directory, "LC_ALL=C", "bash", "-eo", "pipefail", "-c", script, line(arguments));
    }
}
