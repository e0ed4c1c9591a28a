package org.splitlab.dbimport.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** Names the directory of a table within a warehouse directory. Users' scripts hold these names, so they must never change. */
public final class TableDirectories {
    /** Hadoop, Hive and Spark skip a name that begins with _ or a dot, and read other marks as a glob, URI or partition. */
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.-]*(?<!\\.|\\._COPYING_)");

    /** File systems allow 255, and a prefix is added while an output on an object store is replaced. */
    private static final int MAX_BYTES = 200;

    private static final int STEM_LENGTH = 60;
    private static final int HASH_DIGITS = 12;

    private TableDirectories() {}

    /** The table's own name where every reader takes that for a plain directory, and otherwise one with a hash. */
    public static String of(String table) {
        boolean plain = PLAIN.matcher(table).matches()
                && table.getBytes(UTF_8).length <= MAX_BYTES
                && Normalizer.isNormalized(table, Normalizer.Form.NFC);
        return plain ? table : hashed(table);
    }

    /** By table. Where the file system ignores letter case, {@code orders} and {@code Orders} need a hash too. */
    static Map<String, String> in(Path warehouse, Configuration conf, List<String> tables) throws IOException {
        Map<String, Long> spellings = tables.stream().collect(groupingBy(TableDirectories::fold, counting()));
        boolean clash = spellings.size() < tables.size() && ignoresCase(warehouse, conf);
        Map<String, String> directories = new LinkedHashMap<>();
        for (String table : tables) {
            directories.put(table, clash && spellings.getOrDefault(fold(table), 0L) > 1 ? hashed(table) : of(table));
        }
        return directories;
    }

    private static boolean ignoresCase(Path directory, Configuration conf) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(directory, conf);
        String name = ".splitlab-case-" + UUID.randomUUID();
        Path probe = new Path(directory, name);
        fs.mkdirs(probe);
        boolean found = fs.exists(new Path(directory, name.toUpperCase(Locale.ROOT)));
        fs.delete(probe, false);
        return found;
    }

    private static String fold(String table) {
        return table.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    /** No plain name has a tilde. */
    private static String hashed(String table) {
        String stem = table.replaceAll("[^A-Za-z0-9]+", "_").replaceAll("^_|_$", "");
        return (stem.isEmpty() ? "table" : stem.substring(0, Math.min(stem.length(), STEM_LENGTH))) + "~"
                + DigestUtils.sha256Hex(table).substring(0, HASH_DIGITS);
    }
}
