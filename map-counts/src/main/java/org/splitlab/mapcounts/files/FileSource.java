package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.reference.ReferenceWordCount;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/**
 * Files, real or simulated.
 *
 * @param nodes of the simulated cluster; 0 for real files
 */
public record FileSource(Listing listing, int nodes, int racks) implements Source {
    public static FileSource real(Listing listing) {
        return new FileSource(listing, 0, 0);
    }

    public static FileSource simulated(Listing listing, int nodes, int racks) {
        return new FileSource(listing, nodes, racks);
    }

    @Override
    public List<LocatedFileStatus> files() {
        return listing.files();
    }

    @Override
    public List<FileKind> kinds() {
        return listing.kinds();
    }

    /** As {@link Listing#only}. */
    public FileSource only(FileKind kind) {
        return new FileSource(listing.only(kind), nodes, racks);
    }

    @Override
    public String description() {
        String cluster = (listing.hasRealLocations() ? ", on " : ", simulated on ") + Numbers.count(nodes, "node")
                + " in " + Numbers.count(racks, "rack");
        return Numbers.count(files().size(), "file") + ", " + ByteSize.format(size()) + (runnable() ? "" : cluster);
    }

    @Override
    public List<String> notices() {
        return listing.notices();
    }

    @Override
    public Unit unit() {
        return Unit.BYTES;
    }

    @Override
    public long size() {
        return listing.bytes();
    }

    @Override
    public boolean runnable() {
        return nodes == 0;
    }

    @Override
    public FileSource sorted() {
        return new FileSource(listing.sorted(), nodes, racks);
    }

    @Override
    public FileSource takenForText() {
        return new FileSource(listing.takenForText(), nodes, racks);
    }

    @Override
    public OutputDigest referenceOutput(Configuration conf) throws IOException {
        requireData();
        Configuration loadable = new Configuration(conf);
        BuiltInCodecs.dropAbsent(loadable);
        FileKind most = kinds().get(0);
        if (most != FileKind.TEXT) {
            return RecordCountRun.outputOf(listing.known().records(listing.only(most), loadable));
        }
        List<Path> others = listing.allFiles().stream()
                .map(LocatedFileStatus::getPath)
                .filter(file -> listing.kind(file) != FileKind.TEXT)
                .toList();
        return ReferenceWordCount.of(listing.roots(), others, loadable);
    }

    @Override
    public void close() {}

    void requireData() {
        if (!runnable()) {
            throw new UsageException("Simulated files hold no data, so no job can run on them. "
                    + "Give real files; 'splitlab generate text' makes some.");
        }
    }
}
