package org.splitlab.dbimport.incremental;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.dbimport.incremental.Position.Range;
import org.splitlab.dbimport.read.SortedHashes;
import org.splitlab.formats.InputException;

/**
 * A new collation moves text keys to other ranges, where they would pass for new. So what a run found new in one range
 * must be in no other range's {@link ImportedRows}.
 */
record KeyOrderCheck(PositionDirectory directory, Configuration conf) {
    /** @param written the file that the job wrote for each changed range, with that range as it was before */
    void verify(List<Range> earlier, Map<Path, Range> written) throws IOException {
        LongStream.Builder added = LongStream.builder();
        for (Map.Entry<Path, Range> changed : written.entrySet()) {
            SortedHashes before = identities(directory.fileOf(changed.getValue()));
            Arrays.stream(identities(changed.getKey()).toArray())
                    .filter(identity -> !before.contains(identity))
                    .forEach(added);
        }
        long[] takenForNew = added.build().toArray();
        SortedHashes sorted = new SortedHashes(takenForNew);
        for (Range range : takenForNew.length == 0 ? List.<Range>of() : earlier) {
            if (Arrays.stream(identities(directory.fileOf(range)).toArray()).anyMatch(sorted::contains)) {
                throw new InputException(
                        "The key sorts otherwise than in the last run, as after a change of collation, so"
                                + " imported rows would come again. Nothing was changed. Name a new directory, or delete _position in "
                                + directory + " and say where to go on with " + IncrementSpec.LAST_VALUE + ".");
            }
        }
    }

    private SortedHashes identities(Path file) throws IOException {
        return ImportedRows.read(file, conf).identities();
    }
}
