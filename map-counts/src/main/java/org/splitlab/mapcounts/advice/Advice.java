package org.splitlab.mapcounts.advice;

import java.util.List;
import java.util.Optional;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.files.FileSource;

/**
 * What to do about one format's plan.
 *
 * @param obstacles a sentence for each thing in a user's class that keeps a setting from helping
 * @param others the diagnoses of the other formats that were compared on the same files
 */
public record Advice(
        Target target,
        Diagnosis diagnosis,
        Optional<Recommendation> recommendation,
        List<String> obstacles,
        List<Diagnosis> others) {

    /** The kind of the files; text for a table. */
    public FileKind kind() {
        return target.input() instanceof FileSource files ? files.kinds().get(0) : FileKind.TEXT;
    }

    /** Whether a job would read lines from files that have none. */
    public boolean readsLinesOfRecords() {
        return kind() != FileKind.TEXT && CombineFormats.readsLines(diagnosis.format());
    }

    /** Whether a job would be given any file of a kind that its class can't read. */
    public boolean readsWrongKind() {
        return readsLinesOfRecords()
                || (diagnosis.format() instanceof ClassFormat
                        && !diagnosis.coverage().remarks().isEmpty()
                        && target.damagedFiles() == 0);
    }
}
