/** The {@code CREATE EXTERNAL TABLE} by which Hive or Spark SQL reads an import's files. */
@NullMarked
package org.splitlab.dbimport.ddl;

import org.jspecify.annotations.NullMarked;
