package org.splitlab.formats.files.packing;

import java.io.IOException;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.slf4j.LoggerFactory;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.SplitPlan.MapCount;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.formats.yarn.QueueSlots;

/**
 * How many maps can run at once.
 *
 * @param origin where the figure came from, as it would stand in brackets after it. Any detail follows a colon
 */
public record Slots(int count, String origin) {

    /**
     * Those that were given; or else, on YARN, those of the job's queue; or else this machine's cores.
     *
     * @param dataHosts counts the hosts that hold the input, which stand in for the cores if they are more
     */
    public static Slots of(Configuration conf, IntSupplier dataHosts) throws InputException {
        Optional<Slots> given = given(conf);
        if (given.isPresent()) {
            return given.get();
        }
        if (!MRConfig.YARN_FRAMEWORK_NAME.equals(conf.get(MRConfig.FRAMEWORK_NAME))
                || !conf.getBoolean(FileSettings.SLOTS_FROM_QUEUE, true)) {
            return guess(dataHosts.getAsInt());
        }
        try {
            QueueSlots queue = QueueSlots.ask(conf);
            return new Slots((int) Math.min(MapCount.MAX_MAPS, queue.count()), queue.origin());
        } catch (IOException e) {
            Slots guess = guess(dataHosts.getAsInt());
            String origin = guess.origin + ": a guess, since " + e.getMessage();
            LoggerFactory.getLogger(Slots.class).warn("Planning for {} slots ({})", guess.count, origin);
            return new Slots(guess.count, origin);
        }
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
