package org.splitlab.dbimport;

import org.apache.hadoop.fs.Path;

/**
 * What to import, and where to.
 *
 * @param target a directory, which appears only once the output is complete and has passed its checks
 * @param overwrite whether to replace an earlier output there
 * @param compress whether to use gzip, or the job's own codec where the output takes one
 * @param validate whether to read the files back, and compare them with the source
 */
public record ImportSpec(
        TableInput input, TableOutput output, Path target, boolean overwrite, boolean compress, boolean validate) {}
