package org.splitlab.mapcounts;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.files.packing.Slots;
import org.splitlab.formats.yarn.Uber;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.JobInput;

/** The slots that every format, and the advice, counts on for a source. */
public final class SourceSlots {
    public static final String SIMULATED = "one for each simulated node";

    private SourceSlots() {}

    /** Finds them, and saves them in the configuration, so that a cluster is asked only once. */
    public static Slots resolve(Source source, Configuration conf) throws IOException {
        Source files = source instanceof JobInput job ? job.listed() : source;
        if (source instanceof FileSource real && real.runnable()) {
            // As wordcount does. Once the slots are saved, they count as given.
            Uber.allowByDefault(conf);
        }
        // A simulated plan must be the same on every machine.
        Slots slots = files instanceof FileSource simulated && !simulated.runnable()
                ? Slots.given(conf).orElse(new Slots(simulated.nodes(), SIMULATED))
                : Slots.of(conf, () -> dataHosts(source));
        slots.saveIn(conf);
        return slots;
    }

    private static int dataHosts(Source source) {
        Set<String> hosts = new HashSet<>();
        try {
            for (LocatedFileStatus file : source.files()) {
                for (BlockLocation block : file.getBlockLocations()) {
                    Collections.addAll(hosts, block.getHosts());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return hosts.size();
    }
}
