package org.splitlab.formats.jdbc.sql;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests what a name that wasn't found may have meant. */
public final class NameSuggestions {
    private static final int SHOWN = 5;

    private NameSuggestions() {}

    /** A sentence that begins with a space, or nothing if there are no names. */
    public static String hint(String missed, List<String> names) {
        List<String> nearest = names.stream()
                .sorted(Comparator.comparing((String name) ->
                                LevenshteinDistance.getDefaultInstance().apply(core(missed), core(name)))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(SHOWN)
                .toList();
        return nearest.isEmpty() ? "" : " Nearest names: " + String.join(", ", nearest) + ".";
    }

    private static String core(String name) {
        return name.replaceFirst("^[^.]*\\.(?!mv\\.db$)", "")
                .replaceAll("[\"`]", "")
                .toLowerCase(Locale.ROOT);
    }
}
