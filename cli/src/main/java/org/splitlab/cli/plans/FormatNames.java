package org.splitlab.cli.plans;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.formats.Formats;

/** The names of formats, for help, completion and tables. */
public final class FormatNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Formats.BUILT_IN.stream().map(Format::label).iterator();
    }

    /** The class without its package; Hadoop's old API keeps a {@code mapred.}, since it has the new API's names. */
    static String shortClassName(Format format) {
        return format.className().replaceFirst("^org\\.apache\\.hadoop\\.(?=mapred\\.)|^.*[.$]", "");
    }

    /** The first fields of a format's JSON object. */
    static Map<String, Object> json(Format format) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", format.label());
        json.put("inputFormat", format.className());
        return json;
    }
}
