package org.splitlab.userjobs;

import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.splitlab.formats.local.FileNames;

/** Names what a split of either API reads. */
public final class SplitText {
    private static final int FILES_SHOWN = 3;

    private SplitText() {}

    public static String of(Object split) {
        if (split instanceof FileSplit file) {
            return FileNames.show(file.getPath());
        }
        if (split instanceof org.apache.hadoop.mapred.FileSplit file) {
            return FileNames.show(file.getPath());
        }
        // The old API's CombineFileSplit extends this one.
        if (split instanceof CombineFileSplit combined) {
            List<String> files = Stream.of(combined.getPaths())
                    .distinct()
                    .map(FileNames::show)
                    .toList();
            return files.size() == 1
                    ? files.get(0)
                    : "one of " + files.size() + " files: "
                            + String.join(", ", files.subList(0, Math.min(FILES_SHOWN, files.size())))
                            + (files.size() > FILES_SHOWN ? " and others" : "");
        }
        return "the split " + split;
    }
}
