package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.mapcounts.FileCut;
import org.splitlab.mapcounts.Setting;

/** The files that {@code combine-balanced} keeps whole for their names. It knows more suffixes than Hadoop does. */
final class BalancedWholeFiles {
    private BalancedWholeFiles() {}

    static List<FileCut> of(Listing listing, Configuration conf) {
        Codecs codecs = new Codecs(conf);
        boolean exactOffsets = conf.getBoolean(Setting.EXACT_OFFSETS.key(), true);
        List<FileCut> whole = new ArrayList<>();
        for (LocatedFileStatus file : listing.files()) {
            Path path = file.getPath();
            Optional<String> codec = listing.unsplittableCodec(path);
            if (codec.isPresent() || !codecs.isSplittable(path)) {
                whole.add(CutRules.whole(file, codec.orElse("its archive or codec")));
            } else if (exactOffsets && codecs.of(path).isPresent()) {
                whole.add(CutRules.whole(file, "under " + Setting.EXACT_OFFSETS.key() + ", bzip2"));
            }
        }
        return whole;
    }
}
