package org.splitlab.mapcounts.engines;

import java.util.Locale;
import java.util.OptionalInt;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Setting;
import org.splitlab.messages.Numbers;

/** Reads an engine's settings, and refuses a bad value with what to write in its place. */
record SettingReader(Configuration conf) {
    String text(Setting setting) {
        return setting.shown(conf);
    }

    OptionalInt count(Setting setting, int least) throws PlanningException {
        if (conf.get(setting.key()) == null) {
            return OptionalInt.empty();
        }
        int count = NumberUtils.toInt(text(setting), Integer.MIN_VALUE);
        if (count < least) {
            throw refusal(setting, "a whole number from " + least + " to " + Numbers.grouped(Integer.MAX_VALUE));
        }
        return OptionalInt.of(count);
    }

    boolean isOn(Setting setting) throws PlanningException {
        return switch (text(setting).toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw refusal(setting, "true or false");
        };
    }

    float factor(Setting setting) throws PlanningException {
        float factor = NumberUtils.toFloat(text(setting), Float.NaN);
        if (!Float.isFinite(factor) || factor < 0) {
            throw refusal(setting, "a number of 0 or more, such as " + setting.whenUnset());
        }
        return factor;
    }

    PlanningException refusal(Setting setting, String expected) {
        return new PlanningException(setting.key() + " is '" + text(setting) + "'. Give it " + expected + ".");
    }
}
