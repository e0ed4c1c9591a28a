package org.splitlab.formats.files.packing;

import java.util.Optional;
import java.util.function.IntSupplier;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.SplitPlan.MapCount;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;

/**
 * How many maps can run at once.
 *
 * @param origin where the figure came from, as it would stand in brackets after it
 */
public record Slots(int count, String origin) {

    /** @param dataHosts counts the hosts that hold the input */
    public static Slots of(Configuration conf, IntSupplier dataHosts) throws InputException {
        return given(conf).orElseGet(() -> guess(dataHosts.getAsInt()));
    }

    /** Those of {@link FileSettings#SLOTS}. */
    public static Optional<Slots> given(Configuration conf) throws InputException {
        int count = (int) Math.min(MapCount.MAX_MAPS, JobSettings.wholeNumber(conf, FileSettings.SLOTS));
        SettingSource source = SettingSource.of(conf, FileSettings.SLOTS);
        return count == 0
                ? Optional.empty()
                : Optional.of(new Slots(count, source.isNamedByProgram() ? source.name() : FileSettings.SLOTS));
    }

    private static Slots guess(int hosts) {
        int cores = Runtime.getRuntime().availableProcessors();
        return hosts > cores
                ? new Slots(hosts, "one for each host that holds the data")
                : new Slots(cores, "this machine's cores");
    }

    /** Makes them the {@link #given} ones, so that later plans agree with this one and ask nobody. */
    public void saveIn(Configuration conf) throws InputException {
        if (given(conf).isEmpty()) {
            conf.set(FileSettings.SLOTS, Integer.toString(count), origin);
        }
    }
}
