package org.splitlab.dbimport;

import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.testdata.TableGenerator;

/** The H2 database that stands in where none is named. It is created on first use, and deleted on closing. */
public final class SampleDatabase implements Closeable {
    /** Its only table. */
    public static final String TABLE = TableGenerator.TABLE;

    private @Nullable ScratchDirectory scratch;
    private @Nullable String url;

    public String url() throws IOException {
        if (url == null) {
            scratch = ScratchDirectory.create();
            try {
                url = TableGenerator.SAMPLE.createH2(scratch.path().resolve("sample"));
            } catch (SQLException e) {
                throw new IOException("Cannot create the sample database: " + e.getMessage(), e);
            }
        }
        return url;
    }

    @Override
    public void close() throws IOException {
        if (scratch != null) {
            scratch.close();
        }
    }
}
