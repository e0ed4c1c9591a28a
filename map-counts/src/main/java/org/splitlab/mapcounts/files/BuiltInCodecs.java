package org.splitlab.mapcounts.files;

import static org.apache.hadoop.fs.CommonConfigurationKeys.IO_COMPRESSION_CODECS_KEY;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.apache.hadoop.util.VersionInfo;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.mapcounts.UnsetSettings;
import org.splitlab.messages.Numbers;

/**
 * What Hadoop's built-in formats make of a file's name, by the look-up of the Hadoop that is running. A cluster's site
 * file may list codecs that this machine lacks; those are left out, and their files are assumed not to be splittable.
 */
public final class BuiltInCodecs {
    /** Hadoop has a codec for some of these, and in older versions only in lower case. */
    private static final Set<String> COMPRESSED = Set.of(
            ("7z br bz2 deflate gz lz4 lzma lzo lzo_deflate rar snappy sz " + "tar tbz tbz2 tgz txz tzst xz z zip zst")
                    .split(" "));

    private final List<String> absent;
    private final CompressionCodecFactory factory;
    private final Map<String, Integer> filesWithoutCodec = new TreeMap<>();
    private final Set<String> refusedSuffixes = new TreeSet<>();
    private final boolean lacksLz4Library;
    private boolean anyLz4;

    public BuiltInCodecs(Configuration given) {
        Configuration conf = new Configuration(given);
        absent = dropAbsent(conf);
        factory = new CompressionCodecFactory(conf);
        // Lz4Codec looks for it beside itself, where -libjars doesn't reach.
        lacksLz4Library = Lz4Codec.class.getResource("/net/jpountz/lz4/LZ4Factory.class") == null;
    }

    /** Removes the listed codecs that aren't on the class path, and returns their names. */
    public static List<String> dropAbsent(Configuration conf) {
        List<String> present = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (String name : conf.getTrimmedStringCollection(IO_COMPRESSION_CODECS_KEY)) {
            (conf.getClassByNameOrNull(name) == null ? absent : present).add(name);
        }
        if (absent.isEmpty()) {
            return absent;
        }
        if (present.isEmpty()) {
            UnsetSettings.add(conf, IO_COMPRESSION_CODECS_KEY);
        } else {
            conf.set(IO_COMPRESSION_CODECS_KEY, String.join(",", present));
        }
        return absent;
    }

    /** The name of the codec that keeps this file from being split, if there is one. */
    public Optional<String> unsplittableCodec(Path file) {
        CompressionCodec codec = factory.getCodec(file);
        if (codec == null) {
            return absent.isEmpty() ? Optional.empty() : absentCodec(suffix(file));
        }
        return codec instanceof SplittableCompressionCodec
                ? Optional.empty()
                : Optional.of(codec.getClass().getSimpleName());
    }

    /** Counts a file for the {@link #notices}, and tells whether Hadoop's formats can split it. */
    boolean add(Path file) {
        String suffix = suffix(file);
        if (COMPRESSED.contains(suffix.toLowerCase(Locale.ROOT)) && factory.getCodec(file) == null) {
            filesWithoutCodec.merge(suffix, 1, Integer::sum);
            if (Codecs.isRefused(file)) {
                refusedSuffixes.add("." + suffix);
            }
        }
        anyLz4 |= suffix.equalsIgnoreCase("lz4") && factory.getCodec(file) instanceof Lz4Codec;
        return unsplittableCodec(file).isEmpty();
    }

    /** What was assumed of the absent codecs, and of the files that look compressed and have no codec. */
    List<String> notices() {
        List<String> notices = new ArrayList<>();
        if (!absent.isEmpty()) {
            notices.add(IO_COMPRESSION_CODECS_KEY + " lists " + String.join(", ", absent)
                    + ", which the class path lacks. Add the jar with -libjars to plan with it.");
        }
        List<String> plain = new ArrayList<>();
        filesWithoutCodec.forEach((suffix, count) -> {
            String files = "." + suffix + " (" + Numbers.count(count, "file") + ")";
            absentCodec(suffix)
                    .ifPresentOrElse(
                            codec -> notices.add(
                                    files + " is assumed to belong to " + codec + ", and not to be splittable."),
                            () -> plain.add(files));
        });
        if (!plain.isEmpty()) {
            notices.add("Hadoop " + VersionInfo.getVersion() + " has no codec for " + String.join(", ", plain)
                    + ", so its formats split such a file as plain text, and read junk. "
                    + "If your cluster has a codec for it, list that in " + IO_COMPRESSION_CODECS_KEY + ".");
        }
        if (!refusedSuffixes.isEmpty()) {
            notices.add("With no codec for " + String.join(", ", refusedSuffixes)
                    + ", combine-balanced plans such a file but refuses to read it, unless it is plain text. "
                    + "Unpack it first.");
        }
        if (anyLz4 && lacksLz4Library) {
            notices.add("Hadoop's formats can't read .lz4 here, since the class path lacks lz4-java. To run them, "
                    + "use 'hadoop jar splitlab.jar' with a Hadoop that has it, or decompress the files first.");
        }
        return notices;
    }

    /** A codec's class is named after its suffix, as LzopCodec is after .lzo. */
    private Optional<String> absentCodec(String suffix) {
        if (!COMPRESSED.contains(suffix)) {
            return Optional.empty();
        }
        String stem = suffix.replace("_deflate", "");
        return absent.stream()
                .map(name -> name.substring(name.lastIndexOf('.') + 1))
                .filter(name -> name.toLowerCase(Locale.ROOT).startsWith(stem))
                .findFirst();
    }

    private static String suffix(Path file) {
        String name = file.getName();
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1);
    }
}
