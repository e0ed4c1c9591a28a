package org.splitlab.dbimport;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Digests rows in the terms of one output format, both on their way from the database and from a written file. */
interface Digester {
    RowDigest ofBatch(RowBatch batch) throws IOException;

    RowDigest ofFile(Path file, Configuration conf) throws IOException;
}
