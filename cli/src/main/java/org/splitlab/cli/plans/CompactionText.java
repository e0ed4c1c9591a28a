package org.splitlab.cli.plans;

import static org.splitlab.messages.Numbers.count;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.advice.Diagnosis;
import org.splitlab.mapcounts.smallfiles.TargetSize;
import org.splitlab.mapcounts.sources.ClusterSpec;

/** Words the cure for small files that no setting gives, by the rule of {@code small-files}. */
record CompactionText(Source input, Configuration conf) {
    /** Fewer small files than this are no problem for a job. */
    static final int MANY_FILES = 100;

    private TargetSize targetSize() {
        return new TargetSize(
                input.runnable()
                        ? ClusterSpec.DEFAULT.blockSize(conf)
                        : input.files().get(0).getBlockSize());
    }

    /** Whether most files are small, and those are many. */
    boolean isNeeded() {
        List<LocatedFileStatus> files = input.files();
        return files.size() >= MANY_FILES
                && targetSize().smallFiles(files) >= Math.max(MANY_FILES, files.size() / 2 + 1);
    }

    String cure() {
        int files = input.files().size();
        long should = targetSize().targetFiles(input.files());
        String these = Assumptions.isTakenForText(input)
                ? count(files, "file")
                : input.kinds().get(0).count(files);
        return "The real cure is to "
                + (should < files
                        ? "compact the " + these + " into " + count(should, "file")
                        : "store the " + these + " as fewer and larger ones, in fewer directories")
                + ". 'splitlab small-files' shows where to start.";
    }

    /** For a format that can't join files, with the counts of the engines among those that were compared. */
    static String ofEngines(List<Diagnosis> compared) {
        List<String> counts = compared.stream()
                .filter(other -> !other.format().isInputFormat())
                .map(DiagnosisText::makes)
                .toList();
        return "Spark and Tez group small files themselves"
                + (counts.isEmpty() ? "; 'splitlab compare' shows how far" : ": " + StepText.list(counts, " and "))
                + ".";
    }
}
