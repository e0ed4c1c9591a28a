package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.sources.listings.ListingReader;

/**
 * The saved output of {@code hdfs dfs -ls -R}, {@code hdfs fsck -files}, {@code hdfs oiv -p Delimited} or
 * {@code aws s3 ls --recursive}. As in a job over the listed directory, hidden names are skipped.
 */
public record SavedListing(Path file, ClusterSpec cluster) implements SourceSpec {
    @Override
    public Source open(Configuration conf) throws IOException {
        return ListedFiles.read(this, conf);
    }

    @Override
    public boolean namesBlockLocations() {
        AtomicBoolean located = new AtomicBoolean();
        try {
            // A pipe can't be read again.
            if (Files.isRegularFile(file)) {
                ListingReader.read(file, ClusterSpec.DEFAULT_BLOCK_SIZE, entry -> entry.blocks().stream()
                        .filter(block -> !block.replicas().isEmpty())
                        .forEach(block -> located.set(true)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return located.get();
    }
}
