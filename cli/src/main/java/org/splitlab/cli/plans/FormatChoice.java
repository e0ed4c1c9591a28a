package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.formats.Formats;
import picocli.CommandLine.Option;

/** The {@code --format} option of a command that otherwise takes every format. */
public final class FormatChoice {
    @Option(
            names = "--format",
            split = ",",
            paramLabel = "NAME",
            completionCandidates = FormatNames.class,
            description = "Only these formats, from ${COMPLETION-CANDIDATES}; or an InputFormat's class name.")
    private List<String> names = new ArrayList<>();

    List<String> names() {
        return names;
    }

    /** Empty if none was named. */
    public List<Format> named(Configuration conf) {
        return names.stream().map(name -> Formats.named(name, conf)).toList();
    }
}
