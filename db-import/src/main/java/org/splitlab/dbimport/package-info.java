/**
 * The import job. Rows become lines of PostgreSQL's CSV as soon as they are read, and travel through the job in
 * batches. CSV output copies those lines, and Parquet output types their fields.
 */
@NullMarked
package org.splitlab.dbimport;

import org.jspecify.annotations.NullMarked;
