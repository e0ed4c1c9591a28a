package org.splitlab.dbimport.schema;

import org.apache.hadoop.fs.Path;
import org.splitlab.dbimport.ImportSpec;
import org.splitlab.dbimport.TableOutput;

/**
 * What to import, and where to. The other components are as in {@link ImportSpec}.
 *
 * @param warehouse the directory in which each table gets its own; it may exist, and hold other things
 */
public record SchemaImportSpec(
        SchemaInput input, TableOutput output, Path warehouse, boolean overwrite, boolean compress, boolean validate) {}
