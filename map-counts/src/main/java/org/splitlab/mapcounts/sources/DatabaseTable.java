package org.splitlab.mapcounts.sources;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.dbimport.TableInput;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.tables.TableSource;

/** A table or a query, read over JDBC. */
public record DatabaseTable(TableInput input) implements SourceSpec {
    @Override
    public Source open(Configuration conf) throws IOException {
        return TableSource.open(input, conf);
    }
}
