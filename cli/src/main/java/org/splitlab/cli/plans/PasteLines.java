package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.cli.ShellWords;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.advice.Recommendation;
import org.splitlab.mapcounts.formats.Formats;

/**
 * A recommendation in the syntax of the program that takes it.
 *
 * @param code statements for the job's driver
 * @param flags for its command line; for Tez, statements for Hive
 */
record PasteLines(List<String> code, String flags) {
    private static final String OLD_API = "org.apache.hadoop.mapred.";

    static PasteLines of(Recommendation change, Configuration conf) {
        List<String> code = new ArrayList<>();
        String newClass = change.newClass();
        // A table's format is named by its setInput, whose arguments only the job knows.
        if (newClass != null && change.format() != Formats.DB_BALANCED) {
            code.add("job." + (newClass.startsWith(OLD_API) ? "setInputFormat(" : "setInputFormatClass(")
                    + newClass.replace('$', '.') + ".class);");
        }
        String ofJob = conf.getBoolean("mapred.mapper.new-api", false) ? "job.getConfiguration()" : "job";
        Map<String, String> flags = new LinkedHashMap<>();
        change.settings().forEach((key, value) -> {
            if (Origins.isDriver(SettingSource.of(conf, key))) {
                code.add(ofJob + ".set(" + literal(key) + ", " + literal(value) + ");");
            } else {
                flags.put(key, value);
            }
        });
        return new PasteLines(code, flags(change.format(), flags));
    }

    static String flags(Format format, Map<String, String> settings) {
        return settings.entrySet().stream()
                .map(setting -> switch (format.label()) {
                    case "spark" -> "--conf " + ShellWords.quote(setting.toString());
                    case "tez" -> "SET " + setting + ";";
                    default -> "-D " + ShellWords.quote(setting.toString());
                })
                .collect(Collectors.joining(" "));
    }

    private static String literal(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }

    List<String> all() {
        List<String> lines = new ArrayList<>(code);
        if (!flags.isEmpty()) {
            lines.add(flags);
        }
        return lines;
    }
}
