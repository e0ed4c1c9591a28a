package org.splitlab.wordcount;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.TaskNotes;

/** The files in which maps met a NUL or bytes that aren't UTF-8, on their way to the closing notice. */
final class NotTextFiles {
    private static final String TOPIC = "not-text";
    private static final int MAX_KEPT_BY_A_MAP = 1000;
    private static final int MAX_NAMED = 20;

    private final Set<String> paths = new LinkedHashSet<>();

    void add(WordOffset place) {
        if (paths.size() < MAX_KEPT_BY_A_MAP) {
            paths.add(place.path());
        }
    }

    void report(TaskAttemptContext task) throws IOException {
        TaskNotes.write(task, TOPIC, List.copyOf(paths));
    }

    static Optional<String> notice(FinishedJob job) throws IOException {
        Set<String> all = new TreeSet<>(job.notes(TOPIC));
        if (all.isEmpty()) {
            return Optional.empty();
        }
        StringBuilder notice =
                new StringBuilder("These files hold NULs or bytes that aren't UTF-8. The bytes were kept as they are."
                        + " If this is text in another charset, name it, as in " + FileSettings.ENCODING
                        + "=windows-1252.");
        all.stream().limit(MAX_NAMED).forEach(path -> notice.append("\n  ").append(FileNames.show(new Path(path))));
        if (all.size() > MAX_NAMED) {
            notice.append("\n  and ")
                    .append(all.size() < MAX_KEPT_BY_A_MAP ? "" : "at least ")
                    .append(all.size() - MAX_NAMED)
                    .append(" more");
        }
        return Optional.of(notice.toString());
    }
}
