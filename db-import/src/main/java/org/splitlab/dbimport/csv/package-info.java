/** Writes and reads back delimited text: PostgreSQL's CSV, and Hive's unquoted lines. */
@NullMarked
package org.splitlab.dbimport.csv;

import org.jspecify.annotations.NullMarked;
