package org.splitlab.formats.jdbc.sql;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.hadoop.classification.InterfaceAudience;

/** Suggests what a name that wasn't found may have meant. */
@InterfaceAudience.Private
public final class NameSuggestions {
    private static final int SHOWN = 5;

    private NameSuggestions() {}

    /** A sentence that begins with a space, or nothing if there are no names. */
    public static String hint(String missing, List<String> names) {
        List<String> nearest = names.stream()
                .sorted(Comparator.comparing((String name) ->
                                LevenshteinDistance.getDefaultInstance().apply(bareName(missing), bareName(name)))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(SHOWN)
                .toList();
        return nearest.isEmpty() ? "" : " Nearest names: " + String.join(", ", nearest) + ".";
    }

    private static String bareName(String name) {
        return name.replaceFirst("^[^.]*\\.(?!mv\\.db$)", "")
                .replaceAll("[\"`]", "")
                .toLowerCase(Locale.ROOT);
    }
}
