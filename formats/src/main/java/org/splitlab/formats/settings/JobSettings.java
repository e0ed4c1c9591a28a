package org.splitlab.formats.settings;

import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;

/** Two things that a configuration knows, but has no call for. */
public final class JobSettings {
    private JobSettings() {}

    /** Whether tasks run as threads of this JVM, and not on a cluster. */
    public static boolean isLocalMode(Configuration conf) {
        return MRConfig.LOCAL_FRAMEWORK_NAME.equals(conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME));
    }

    /** The file, or other source, that set the key last; empty if it isn't set. */
    public static Optional<String> lastSource(Configuration conf, String key) {
        String[] sources = conf.getPropertySources(key);
        return sources == null ? Optional.empty() : Optional.of(sources[sources.length - 1]);
    }
}
