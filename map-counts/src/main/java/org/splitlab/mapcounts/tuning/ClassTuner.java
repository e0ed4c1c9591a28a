package org.splitlab.mapcounts.tuning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.classes.Levers;
import org.splitlab.messages.Numbers;

/** Tunes a user's class. It recommends only what a {@code -D} would change, and says what stands in the way of the rest. */
final class ClassTuner {
    private ClassTuner() {}

    static Tuning tune(Source source, ClassFormat format, Configuration conf, int wanted) throws IOException {
        Levers levers = format.levers(source, conf);
        Tuning best = Tuner.within(levers.inheritedRanges(wanted), source, format, conf, wanted);
        if (best.maps() != wanted) {
            best = Tuner.within(levers.ranges(wanted, false), source, format, conf, wanted);
        }
        List<String> obstacles = new ArrayList<>(best.maps() == wanted ? List.of() : levers.obstacles());
        if (!best.settings().isEmpty() && !levers.knowsInputSize()) {
            obstacles.add("Its splits have no length, so make sure that '"
                    + String.join("' and '", best.settings().keySet())
                    + "' only divides the input, and doesn't change how much is read.");
        }
        if (best.maps() != wanted && levers.anyInDriver()) {
            Tuning changed = Tuner.within(levers.ranges(wanted, true), source, format, conf, wanted);
            List<String> keys = changed.settings().keySet().stream()
                    .filter(levers::isInDriver)
                    .toList();
            if (!keys.isEmpty() && Math.abs(changed.maps() - wanted) < Math.abs(best.maps() - wanted)) {
                obstacles.add("The driver's code sets '" + String.join("' and '", keys)
                        + "', so a -D has no effect. Change it there: "
                        + changed.settings().entrySet().stream()
                                .map(setting -> "'" + setting + "'")
                                .collect(Collectors.joining(" with "))
                        + " gives " + Numbers.count(changed.maps(), "map") + ".");
            }
        }
        return new Tuning(
                format,
                best.maps(),
                best.settings(),
                best.coverage(),
                best.counts(),
                best.refusal(),
                obstacles,
                best.moreWouldBeIdle());
    }
}
