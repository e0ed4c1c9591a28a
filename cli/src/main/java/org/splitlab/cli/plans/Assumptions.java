package org.splitlab.cli.plans;

import static org.splitlab.messages.Numbers.count;
import static org.splitlab.messages.Numbers.grouped;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.advice.Target;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.FileSource;

/** Words what the advice must guess about files that it can't open. */
final class Assumptions {
    private Assumptions() {}

    /** For advice that offers so many maps, under these formats. */
    static List<String> of(Target target, int maps, List<Format> formats, Configuration conf) throws IOException {
        List<String> sentences = new ArrayList<>();
        if (isTakenForText(target.input()) && !formats.stream().allMatch(ClassFormat.class::isInstance)) {
            sentences.add("Files whose names don't tell their format are taken for text. If they aren't text, give "
                    + "--format orc, parquet, avro or sequence.");
        }
        if (target.restsOnGuessedRowGroups(maps)) {
            long groups = target.guessedRowGroups();
            String noun = target.input().kinds().get(0).rowGroupNoun();
            sentences.add("With no footer to read, a file is taken to have one " + noun + " for each block: "
                    + count(groups, noun) + " in all. One task reads all of each"
                    + (maps > groups
                            ? ", so at least " + grouped(maps - groups) + " of " + grouped(maps) + " would be idle"
                            : "")
                    + ". Plan the real files to be sure.");
        }
        for (Format format : formats) {
            sentences.addAll(format.assumptions(target.input(), conf));
        }
        return sentences;
    }

    static boolean isTakenForText(Source input) {
        return input instanceof FileSource files
                && files.kinds().get(0) == FileKind.TEXT
                && files.listing().hasGuessedKinds();
    }
}
