package org.splitlab.mapcounts.sources;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.UsageException;

/** One item of {@code --files}, such as {@code 1000x10k} or {@code 1x1.5g.gz}. */
record FileSpec(long count, long size, String suffix) {
    private static final Pattern ITEM = Pattern.compile(
            "(\\d{1,12}) ?[xX*\u00d7] ?(\\d{1,19}(?:\\.\\d{1,9})? ?[a-zA-Z]{0,3})((?:\\.[a-zA-Z][\\w-]{0,19}){0,4})");

    static List<FileSpec> parse(String text) {
        List<FileSpec> specs = new ArrayList<>();
        for (String item : text.split(",", -1)) {
            Matcher parts = ITEM.matcher(item.strip());
            if (!parts.matches()) {
                throw new UsageException("--files: '" + item.strip()
                        + "' is not COUNTxSIZE with an optional suffix, as in 1000x10k,1x1g.gz.");
            }
            try {
                specs.add(new FileSpec(Long.parseLong(parts.group(1)), ByteSize.parse(parts.group(2)), parts.group(3)));
            } catch (UsageException e) {
                throw new UsageException("--files: " + e.getMessage());
            }
        }
        return specs;
    }

    /** Adds the files in order, numbered so that their names sort in that order too. */
    static void addAll(List<FileSpec> specs, SimulatedFiles files, long blockSize, int replication) {
        long total = 0;
        for (FileSpec spec : specs) {
            files.reserve(spec.count, spec.size, blockSize);
            total += spec.count;
        }
        long number = 0;
        for (FileSpec spec : specs) {
            for (long i = 0; i < spec.count; i++) {
                Path path = new Path(URI.create("/data/file-" + padded(++number, total) + spec.suffix));
                files.add(path, spec.size, blockSize, files.placed(replication), false);
            }
        }
    }

    static String padded(long number, long last) {
        String digits = Long.toString(number);
        return "0".repeat(Long.toString(last).length() - digits.length()) + digits;
    }
}
