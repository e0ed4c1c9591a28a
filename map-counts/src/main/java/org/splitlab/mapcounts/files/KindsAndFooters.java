package org.splitlab.mapcounts.files;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.PlanningException;

/** What is known of the inside of an input's files. All parts of a {@link Listing} share it, so nothing is read twice. */
final class KindsAndFooters {
    private final List<LocatedFileStatus> files;
    private final boolean real;
    private final Configuration conf;
    private final FileKinds told;
    private final FileKind kindOfEmptyFiles;
    private final Map<FileKind, Footers> footers = new EnumMap<>(FileKind.class);
    private final Map<FileKind, Long> records = new EnumMap<>(FileKind.class);

    static KindsAndFooters of(List<LocatedFileStatus> files, boolean real, Configuration conf) {
        return new KindsAndFooters(files, real, conf, new FileKinds(files, conf).tell(real));
    }

    KindsAndFooters takenForText() {
        return new KindsAndFooters(files, real, conf, new FileKinds(files, conf).takeForText());
    }

    private KindsAndFooters(List<LocatedFileStatus> files, boolean real, Configuration conf, FileKinds told) {
        this.files = files;
        this.real = real;
        this.conf = conf;
        this.told = told;
        kindOfEmptyFiles = kindsAmong(
                        files.stream().filter(file -> file.getLen() > 0).toList())
                .get(0);
    }

    /** An empty file goes with the rest, as the empty buckets of a Hive table do. */
    FileKind kind(int index) {
        return told.of(index).orElse(files.get(index).getLen() == 0 ? kindOfEmptyFiles : FileKind.TEXT);
    }

    /** Whether the file has no data to look at, and a name that says nothing. */
    boolean isGuess(int index) {
        return !real && told.of(index).isEmpty();
    }

    /** The one with the most bytes first. */
    List<FileKind> kindsAmong(List<LocatedFileStatus> some) {
        Map<FileKind, Long> bytes = new EnumMap<>(FileKind.class);
        some.forEach(file -> bytes.merge(kind(Listing.indexOf(file.getPath())), file.getLen(), Long::sum));
        return bytes.isEmpty()
                ? List.of(FileKind.TEXT)
                : bytes.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(Map.Entry::getKey)
                        .toList();
    }

    synchronized Footers footers(FileKind kind) {
        return real && kind.hasFooter()
                ? footers.computeIfAbsent(kind, unused -> new Footers(kind, filesOf(kind), conf))
                : Footers.NONE;
    }

    /** Those of all the files of one kind. */
    synchronized long records(Listing part, Configuration withJars) throws PlanningException {
        FileKind kind = part.kinds().get(0);
        if (!records.containsKey(kind)) {
            records.put(kind, RightRecordCount.of(part, withJars));
        }
        return records.getOrDefault(kind, 0L);
    }

    void requireText(List<LocatedFileStatus> text) throws PlanningException {
        told.requireText(text);
    }

    private List<LocatedFileStatus> filesOf(FileKind kind) {
        return IntStream.range(0, files.size())
                .filter(index -> kind(index) == kind)
                .mapToObj(files::get)
                .toList();
    }
}
