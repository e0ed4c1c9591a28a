package org.splitlab.mapcounts.files;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.mapcounts.FileKind;

/** What is known of the inside of an input's files. All parts of a {@link Listing} share it, so nothing is read twice. */
final class KindsAndFooters {
    private final List<LocatedFileStatus> files;
    private final boolean real;
    private final Configuration conf;
    private final FileKinds told;
    private final FileKind kindOfEmptyFiles;
    private final Map<FileKind, Footers> footers = new EnumMap<>(FileKind.class);

    KindsAndFooters(List<LocatedFileStatus> files, boolean real, Configuration conf) {
        this.files = files;
        this.real = real;
        this.conf = conf;
        told = new FileKinds(files, real, conf);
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

    Map<LocatedFileStatus, FileKind> openRest(List<LocatedFileStatus> text) {
        return told.openRest(text);
    }

    private List<LocatedFileStatus> filesOf(FileKind kind) {
        return IntStream.range(0, files.size())
                .filter(index -> kind(index) == kind)
                .mapToObj(files::get)
                .toList();
    }
}
