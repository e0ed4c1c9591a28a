package org.splitlab.cli.baselines;

import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.SavedSource;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.testdata.TableGenerator;

/** As for {@code import}, a table with no {@code --connect} is in the shipped sample, which is made for one run. */
final class SampleTable implements AutoCloseable {
    private @Nullable ScratchDirectory scratch;

    /** The options, with the sample's URL if the source needs it. */
    Map<String, String> complete(SavedSource source, Map<String, String> options) throws IOException, SQLException {
        Map<String, String> complete = new HashMap<>(options);
        if (source.namesTable()
                && !source.options().containsKey(SavedSource.CONNECT)
                && !options.containsKey(SavedSource.CONNECT)) {
            scratch = ScratchDirectory.create();
            complete.put(
                    SavedSource.CONNECT,
                    TableGenerator.SAMPLE.createH2(scratch.path().resolve("sample")));
        }
        return complete;
    }

    @Override
    public void close() throws IOException {
        if (scratch != null) {
            scratch.close();
        }
    }
}
