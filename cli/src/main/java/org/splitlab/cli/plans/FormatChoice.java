package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Format;
import picocli.CommandLine.Option;

/** The {@code --format} option of a command that otherwise takes every format. */
public final class FormatChoice {
    @Option(
            names = "--format",
            split = ",",
            paramLabel = "NAME",
            converter = FormatNames.class,
            completionCandidates = FormatNames.class,
            description = "Only these, from ${COMPLETION-CANDIDATES}.")
    private List<Format> formats = new ArrayList<>();

    public List<Format> named(Configuration conf) {
        return formats;
    }

    /** Empty if none was named. */
    public List<Format> named() {
        return formats;
    }
}
