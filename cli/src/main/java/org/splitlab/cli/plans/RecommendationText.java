package org.splitlab.cli.plans;

import static org.splitlab.messages.Numbers.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.ClassUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.advice.Recommendation;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.tables.TableSource;
import org.splitlab.messages.ByteSize;

/** Words a recommendation, and what its lines to paste need or change. */
final class RecommendationText {
    private RecommendationText() {}

    static List<String> of(Recommendation change, Source source, Configuration conf) {
        Format format = change.format();
        String maps = count(change.maps(), format.taskNoun());
        String newClass = change.newClass();
        List<String> sentences = new ArrayList<>();
        if (newClass == null && change.settings().isEmpty()) {
            sentences.add("Set nothing: " + DiagnosisText.name(format) + " makes " + maps + " as it is.");
        } else if (newClass == null) {
            sentences.add("With the " + (change.settings().size() == 1 ? "setting" : "settings") + " below"
                    + where(format) + ", " + DiagnosisText.name(format) + " makes " + maps + ".");
            if (!format.isInputFormat()) {
                sentences.add(
                        "That affects every table that the session reads, so keep it to the queries of this one.");
            }
        } else if (format == Formats.TEXT) {
            sentences.add("Use text, Hadoop's default, which makes " + maps + ". No other format is worth a change.");
        } else {
            String size = change.settings().get(Setting.MAX_SIZE.key());
            String sized = size == null || size.equals("0")
                    ? ""
                    : " with a maximum split size of " + ByteSize.format(Long.parseLong(size));
            String name = format instanceof ClassFormat ? ClassUtils.getShortClassName(newClass) : format.label();
            sentences.add("Use " + name + sized + ", which makes " + maps + ".");
            sentences.addAll(consequence(format, newClass));
        }
        for (String key : change.settings().keySet()) {
            SettingSource origin = SettingSource.of(conf, key);
            if (Origins.isDriver(origin)) {
                sentences.add("The driver's code sets '" + key + "', so change it there.");
            } else if (Origins.isFlag(origin)
                    && !Objects.equals(conf.get(key), change.settings().get(key))) {
                sentences.add("Leave out " + origin.name() + ", which would override it.");
            } else if (source instanceof TableSource table
                    && SettingSource.of(table.connected(), key).name().equals(TableSource.INPUT_ORIGIN)) {
                sentences.add("Leave out -m, which would override it.");
            }
        }
        if (source.unit() == Unit.BYTES
                && change.settings().containsKey(Setting.JOB_MAPS.key())
                && JobSettings.isLocalMode(conf)) {
            sentences.add("That holds on a cluster. Local mode resets the number of maps that a job asks for.");
        }
        return sentences;
    }

    private static String where(Format format) {
        return switch (format.label()) {
            case "spark" -> ", for spark-submit or spark-sql";
            case "tez" -> ", for Hive";
            default -> "";
        };
    }

    private static List<String> consequence(Format format, String newClass) {
        if (format == Formats.COMBINE_BALANCED) {
            return List.of("It is in splitlab's formats library. A mapper's input key becomes a WordOffset.");
        }
        if (format == Formats.DB_BALANCED) {
            return List.of("'splitlab import' uses it. In your own job, call " + newClass
                    + ".setInput as you would DataDrivenDBInputFormat's.");
        }
        return ClassUtils.getShortClassName(newClass).startsWith("Combine")
                ? List.of("Keys and values stay as they are. A mapper that asks its FileSplit for the file must "
                        + "read mapreduce.map.input.file instead.")
                : List.of();
    }
}
