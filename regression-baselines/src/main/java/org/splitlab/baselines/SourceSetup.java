package org.splitlab.baselines;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.SavedJob;
import org.splitlab.mapcounts.sources.SourceSpec;

/**
 * The configuration and the formats that a source is measured with, in a recording and in a check.
 *
 * @param base the machine's configuration; for a user's own code, with its saved settings and jars
 */
record SourceSetup(SourceSpec spec, Configuration base) {
    private static final String ORIGIN = "the baseline";

    /** For a baseline that names a class or a saved job. */
    static SourceSetup forOwnCode(SourceSpec spec, Map<String, String> saved, PortableSettings portable)
            throws IOException {
        Configuration base = new JobConf(portable.machine());
        portable.restore(saved).forEach((key, value) -> base.set(key, value, ORIGIN));
        List<URL> jars = new ArrayList<>();
        for (String jar : base.getStringCollection("tmpjars")) {
            if (jar.startsWith("file:")) {
                jars.add(URI.create(jar).toURL());
            }
        }
        base.setClassLoader(new URLClassLoader(jars.toArray(URL[]::new), base.getClassLoader()));
        return new SourceSetup(spec, base);
    }

    /** Call it again after opening the source, since loading a file system can make Hadoop reread the site files. */
    Configuration configuration(Map<String, String> settings) throws IOException {
        if (!(spec instanceof SavedJob job)) {
            return SavedSettings.apply(settings, base);
        }
        Configuration conf = job.read(base).conf();
        Map<String, String> withTheJobs = new TreeMap<>(SavedSettings.from(conf, SettingSource::isGivenForThisRun));
        withTheJobs.putAll(settings);
        return SavedSettings.apply(withTheJobs, conf);
    }

    Optional<Format> jobsOwnFormat() throws IOException {
        return spec instanceof SavedJob job ? Optional.of(job.read(base).format()) : Optional.empty();
    }

    Format format(String name) throws IOException {
        return jobsOwnFormat().filter(own -> own.label().equals(name)).orElseGet(() -> Formats.named(name, base));
    }
}
