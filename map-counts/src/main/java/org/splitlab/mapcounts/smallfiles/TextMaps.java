package org.splitlab.mapcounts.smallfiles;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.files.BuiltInCodecs;
import org.splitlab.mapcounts.formats.SplitSlop;

/** The maps that {@code TextInputFormat} makes of one file. Its {@code getSplits} would need all files at once. */
final class TextMaps {
    private final long minSize;
    private final long maxSize;
    private final BuiltInCodecs codecs;
    private final Map<String, Boolean> splittableBySuffix = new HashMap<>();

    TextMaps(Configuration conf) {
        minSize = Math.max(1, conf.getLong(Setting.MIN_SIZE.key(), 1));
        maxSize = conf.getLong(Setting.MAX_SIZE.key(), Long.MAX_VALUE);
        codecs = new BuiltInCodecs(conf);
    }

    long of(String name, long size, long blockSize) {
        long splitSize = Math.max(minSize, Math.min(maxSize, blockSize));
        return size > splitSize && isSplittable(name) ? SplitSlop.fullSplits(size, splitSize) + 1 : 1;
    }

    private boolean isSplittable(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0
                || splittableBySuffix.computeIfAbsent(
                        name.substring(dot), suffix -> codecs.unsplittableCodec(new Path("/file" + suffix))
                                .isEmpty());
    }
}
