package org.splitlab.baselines;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.SourceSpec;

/** The input of an InputFormat class that needs no source: it finds its own by its settings, or generates it. */
public record InputOfFormat(String className) implements SourceSpec {
    @Override
    public Source open(Configuration conf) throws IOException {
        return JobInput.of(conf, Formats.named(className, conf).unit());
    }
}
