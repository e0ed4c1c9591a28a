package org.splitlab.mapcounts.formats;

import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;

/** The formats that can be planned. */
public final class Formats {
    public static final Format TEXT = Format.TEXT;
    public static final Format TEXT_OLD = Format.TEXT_OLD;
    public static final Format MULTIFILE_OLD = Format.MULTIFILE_OLD;
    public static final Format NLINE = Format.NLINE;
    public static final Format COMBINE = Format.COMBINE;
    public static final Format COMBINE_BALANCED = Format.COMBINE_BALANCED;
    public static final Format DB_OFFSET = Format.DB_OFFSET;
    public static final Format DB_MINMAX = Format.DB_MINMAX;
    public static final Format DB_BALANCED = Format.DB_BALANCED;

    private Formats() {}

    /** The format that users call by this name, such as {@code text-old}. */
    public static Format named(String name, Configuration conf) {
        return Format.named(name);
    }

    /** The formats that were asked for, each once, or else the usual ones for this source. */
    public static List<Format> choose(Source source, List<Format> asked, Configuration conf) {
        return source.choose(asked);
    }

    /** The settings of all formats, each once. */
    public static List<Setting> settings(Configuration conf) {
        return Arrays.asList(Setting.values());
    }
}
