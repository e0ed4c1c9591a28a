package org.splitlab.dbimport.ddl;

/** Who is to run a statement. Spark SQL runs Hive's too, if it has Hive support. */
public enum Engine {
    HIVE,
    SPARK
}
