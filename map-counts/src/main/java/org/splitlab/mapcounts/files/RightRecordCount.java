package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.Causes;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.footers.Footer;
import org.splitlab.mapcounts.reference.ReferenceRecordCount;

/** The records in files of one kind, by their footers or by an unsplit read. */
final class RightRecordCount {
    private record Counted(long records, String failure) {}

    private RightRecordCount() {}

    /** Fails with the names of the files that can't be read. */
    static long of(Listing listing, Configuration conf) throws PlanningException {
        FileKind kind = listing.kinds().get(0);
        Footers footers = listing.footers();
        List<Counted> counts = InParallel.map(listing.files(), file -> count(file, kind, footers, conf));
        List<String> failures = counts.stream()
                .map(Counted::failure)
                .filter(failure -> !failure.isEmpty())
                .toList();
        if (!failures.isEmpty()) {
            throw new PlanningException("Can't count the records of " + kind.count(failures.size()) + ": "
                    + KindRemarks.firstFew(failures) + ".");
        }
        return counts.stream().mapToLong(Counted::records).sum();
    }

    private static Counted count(LocatedFileStatus file, FileKind kind, Footers footers, Configuration conf) {
        try {
            return new Counted(
                    switch (kind) {
                        case AVRO -> ReferenceRecordCount.ofAvro(file, conf);
                        case SEQUENCE -> ReferenceRecordCount.ofSequenceFile(file, conf);
                        case PARQUET, ORC -> rows(footers.of(file).orElseThrow());
                        default -> throw new IOException("no built-in format reads it");
                    },
                    "");
        } catch (IOException | RuntimeException e) {
            String why = Causes.describe(e);
            boolean lacksClass = ExceptionUtils.indexOfType(e, ClassNotFoundException.class) >= 0;
            return new Counted(
                    0,
                    FileNames.show(file.getPath()) + " (" + why + (lacksClass ? "; add its jar with -libjars)" : ")"));
        }
    }

    private static long rows(Footer footer) throws IOException {
        if (footer instanceof Footer.Unreadable unreadable) {
            throw new IOException(unreadable.why());
        }
        return ((Footer.RowGroups) footer).rows();
    }
}
