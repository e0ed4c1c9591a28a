package org.splitlab.cli.plans;

import static org.splitlab.cli.plans.Table.number;
import static org.splitlab.cli.plans.Table.text;
import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.splitlab.cli.Console;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.tuning.Tuning;

/** Each format's settings for a wanted number of maps, as a report and as JSON. */
record TuningView(Source source, int wanted, List<Tuning> tunings, AdviceView advice, Console console) {

    Report report() {
        Table table = new Table(text("Format"), text("InputFormat"), number("Maps"), text("What to set"));
        List<String> remarks = new ArrayList<>();
        for (Tuning tuning : tunings) {
            String format = tuning.format().label();
            String className = FormatNames.shortClassName(tuning.format());
            if (tuning.failed()) {
                table.add(List.of(format, className, "fails"));
                remarks.add(format + ": " + refusal(tuning));
                continue;
            }
            String settings = PasteLines.flags(tuning.format(), tuning.settings());
            String label = format + (tuning.coverage().isExact() ? "" : " (!)");
            table.add(List.of(label, className, grouped(tuning.maps()), settings.isEmpty() ? "(nothing)" : settings));
            if (tuning.maps() != wanted) {
                remarks.add(
                        format + " can't make " + count(wanted, tuning.format().taskNoun()) + ". " + reason(tuning));
            } else {
                tuning.obstacles().forEach(caution -> remarks.add(format + ": " + caution));
            }
            Warnings.of(tuning.coverage(), source.unit()).forEach(warning -> remarks.add(format + ": " + warning));
        }
        return advice.addTo(new Report()
                .lines(List.of("Nearest to " + count(wanted, "map") + " for " + source.description()))
                .table(table)
                .bullets(remarks));
    }

    /** Why the format comes no nearer. */
    private String reason(Tuning tuning) {
        return String.join(" ", limit(tuning), String.join(" ", tuning.obstacles()))
                .strip();
    }

    private String limit(Tuning tuning) {
        Integer below = tuning.counts().lower(wanted);
        Integer above = tuning.counts().higher(wanted);
        if (tuning.counts().contains(wanted)) {
            return "The settings that give " + count(wanted, "map") + " leave files out.";
        }
        if (above == null && tuning.moreWouldBeIdle()) {
            return "Smaller splits would only add idle ones, which hold no row group or stripe.";
        }
        if (above == null) {
            return tuning.refusal() == null
                    ? tuning.format().whyNoMoreMaps()
                    : "Settings for more are refused. " + refusal(tuning);
        }
        return below == null
                ? tuning.format().whyNoFewerMaps()
                : "The count jumps from " + grouped(below) + " to " + grouped(above) + ".";
    }

    private String refusal(Tuning tuning) {
        return Report.oneLine(console.reword(String.valueOf(tuning.refusal())));
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("source", source.description());
        json.put("wantedMaps", wanted);
        json.put("formats", tunings.stream().map(this::json).toList());
        return advice.addTo(json);
    }

    private Map<String, Object> json(Tuning tuning) {
        Map<String, Object> json = FormatNames.json(tuning.format());
        if (tuning.failed()) {
            json.put("error", refusal(tuning));
            return json;
        }
        json.put("maps", tuning.maps());
        json.put("settings", tuning.settings());
        json.put("flags", Warnings.of(tuning.coverage(), source.unit()));
        if (tuning.maps() != wanted) {
            json.put("reason", reason(tuning));
        } else if (!tuning.obstacles().isEmpty()) {
            json.put("caution", String.join(" ", tuning.obstacles()));
        }
        return json;
    }
}
