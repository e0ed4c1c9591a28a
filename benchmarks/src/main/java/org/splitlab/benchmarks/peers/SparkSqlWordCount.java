package org.splitlab.benchmarks.peers;

import org.apache.spark.sql.SparkSession;

/** {@code SparkSqlWordCount INPUT OUTPUT}, on DataFrames, which list and pack many small files better than RDDs do. */
public final class SparkSqlWordCount {
    private SparkSqlWordCount() {}

    public static void main(String[] args) {
        SparkSession spark = SparkSession.builder().getOrCreate();
        spark.read()
                .text(args[0])
                // Splitting at one plain character spares Spark a regular expression.
                .selectExpr("explode(split(replace(replace(value, chr(9), ' '), chr(12), ' '), ' ')) AS word")
                .where("word <> ''")
                .groupBy("word")
                .count()
                .selectExpr("concat(word, chr(9), count)")
                .write()
                .text(args[1]);
        spark.stop();
    }
}
