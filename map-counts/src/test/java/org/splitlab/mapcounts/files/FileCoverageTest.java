package org.splitlab.mapcounts.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.conf;

import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;

class FileCoverageTest {
    @Test
    void aGapAndAnOverlapDoNotCancelOut() {
        Listing.Builder listing = new Listing.Builder(conf());
        LocatedFileStatus file = listing.file(new Path("/a"), 100, 100, new BlockLocation[0]);
        List<SplitChunk> chunks = List.of(new SplitChunk(file, 40, 50), new SplitChunk(file, 0, 50));

        Coverage coverage =
                FileCoverage.of(List.of(new Split(100, chunks, List.of(), "", "")), listing.build(), 0, false);

        assertThat(coverage.leftOut()).isEqualTo(10);
        assertThat(coverage.readTwice()).isEqualTo(10);
    }
}
