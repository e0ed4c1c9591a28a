package org.splitlab.baselines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.baselines.Baseline.Input;
import org.splitlab.baselines.Baseline.SavedPlan;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.mapcounts.tables.TableSource;

/** A source and its plans as lines of text and digests, which don't depend on this machine. */
final class Fingerprints {
    /** How many files, and how many splits of a plan, are listed. The digests cover the rest too. */
    static final int LISTED_IF_REAL = 100_000;

    static final int LISTED_IF_SIMULATED = 200;

    private static final int CHUNKS_SHOWN = 4;
    private static final int SHORT_DIGEST = 16;

    private final Source source;
    private final PortablePaths portable;
    private final int listed;

    record Chunk(String file, long offset, long length) {
        static final Comparator<Chunk> ORDER = comparing(Chunk::file).thenComparingLong(Chunk::offset);

        @Override
        public String toString() {
            return file + ":" + offset + "+" + length;
        }
    }

    private record SortedSplit(Split split, List<Chunk> chunks) {}

    Fingerprints(Source source, PortablePaths portable) {
        this.source = source;
        this.portable = portable;
        this.listed = source.runnable() ? LISTED_IF_REAL : LISTED_IF_SIMULATED;
    }

    /** @param withBlocks whether the source itself says which hosts hold its blocks, as a scenario does */
    Input input(Configuration conf, boolean withBlocks) throws IOException, InterruptedException {
        // Simulated files keep their order, which their author chose and which can change a plan.
        Map<String, String> parts = source.runnable() ? new TreeMap<>() : new LinkedHashMap<>();
        for (LocatedFileStatus file : source.files()) {
            String detail = source.runnable()
                    ? ", content " + content(file, conf)
                    : withBlocks ? ", blocks " + blocks(file) : "";
            parts.put(name(file), file.getLen() + " bytes" + detail);
        }
        if (source instanceof TableSource table) {
            OutputDigest rows = table.referenceOutput(conf);
            parts.put("columns", table.columns());
            parts.put("rows", rows.records() + " rows, content " + rows.digest());
        }
        return input(parts, listed);
    }

    /** Adds the kinds of the files, unless all are text. No file of an input has a name that begins with _. */
    Input withKinds(Input files) {
        if (source.kinds().stream().allMatch(FileKind.TEXT::equals)) {
            return files;
        }
        String kinds = String.join(
                ", ", source.kinds().stream().sorted().map(FileKind::label).toList());
        NavigableMap<String, String> parts = new TreeMap<>(files.parts());
        parts.put("_kinds", kinds);
        return new Input(digest(Stream.of(files.digest(), kinds)), parts);
    }

    static Input input(Map<String, String> parts, int listed) {
        NavigableMap<String, String> shown = new TreeMap<>();
        parts.entrySet().stream().limit(listed).forEach(part -> shown.put(part.getKey(), part.getValue()));
        return new Input(
                digest(parts.entrySet().stream().flatMap(part -> Stream.of(part.getKey(), part.getValue()))), shown);
    }

    /** The splits of files go in order of name and offset: Hadoop reorders them anyway before it starts a map. */
    SavedPlan plan(Plan plan) {
        List<String> lines = source.unit() == Unit.BYTES
                ? plan.splits().stream()
                        .map(this::sortChunks)
                        .sorted(comparing(
                                sorted -> sorted.chunks().stream().findFirst().orElse(null),
                                Comparator.nullsFirst(Chunk.ORDER)))
                        .map(this::describe)
                        .toList()
                : plan.splits().stream()
                        .map(split -> split.size() + " rows: " + split.detail())
                        .toList();
        return plan(lines, plan.maps(), listed);
    }

    static SavedPlan plan(List<String> lines, int maps, int listed) {
        return new SavedPlan(
                digest(lines.stream()), maps, List.copyOf(lines.subList(0, Math.min(listed, lines.size()))));
    }

    private SortedSplit sortChunks(Split split) {
        return new SortedSplit(
                split,
                split.chunks().stream()
                        .map(chunk -> new Chunk(name(chunk.file()), chunk.offset(), chunk.length()))
                        .sorted(Chunk.ORDER)
                        .toList());
    }

    /** Hosts count only where a combine format chose them on a simulated cluster. Real ones differ by machine. */
    private String describe(SortedSplit sorted) {
        String line = describe(sorted.split().size(), sorted.chunks())
                + portable.shorten(sorted.split().detail());
        if (!source.runnable() && !sorted.split().pass().isEmpty()) {
            line += " on " + sorted.split().hosts().stream().sorted().toList();
        }
        return line;
    }

    static String describe(long size, List<Chunk> sorted) {
        List<String> chunks = sorted.stream().map(Chunk::toString).toList();
        String line = size + " bytes: " + String.join(", ", chunks.subList(0, Math.min(CHUNKS_SHOWN, chunks.size())));
        if (chunks.size() > CHUNKS_SHOWN) {
            line += " and " + (chunks.size() - CHUNKS_SHOWN) + " more, digest " + shortDigest(chunks.stream());
        }
        return line;
    }

    private String name(LocatedFileStatus file) {
        // A saved job's own paths stay what they are when the baseline moves.
        if (source instanceof JobInput && DirectLocalFileSystem.isLocal(file.getPath())) {
            return file.getPath().toUri().getPath();
        }
        return source.runnable()
                ? portable.name(file.getPath())
                : file.getPath().toUri().getPath().replaceFirst("^/", "");
    }

    static String content(FileStatus file, Configuration conf) throws IOException {
        Path path = new Path(file.getPath().toUri());
        try (InputStream in = DirectLocalFileSystem.forPath(path, conf).open(path)) {
            return DigestUtils.sha256Hex(in).substring(0, SHORT_DIGEST);
        }
    }

    private static String blocks(LocatedFileStatus file) throws IOException {
        List<String> blocks = new ArrayList<>();
        for (BlockLocation block : file.getBlockLocations()) {
            blocks.add(block.getLength() + " " + Arrays.toString(block.getTopologyPaths()));
        }
        return shortDigest(blocks.stream());
    }

    private static String shortDigest(Stream<String> lines) {
        return digest(lines).substring(0, SHORT_DIGEST);
    }

    /** SHA-256 of the lines, each ended by the one character that no name holds. */
    private static String digest(Stream<String> lines) {
        MessageDigest sha = DigestUtils.getSha256Digest();
        lines.forEachOrdered(line -> sha.update((line + '\0').getBytes(UTF_8)));
        return HexFormat.of().formatHex(sha.digest());
    }
}
