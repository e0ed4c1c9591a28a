package org.splitlab.benchmarks.peers;

import java.util.Iterator;
import java.util.StringTokenizer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** {@code SparkWordCount INPUT OUTPUT}, on the RDD API, with small files packed into a few partitions. */
public final class SparkWordCount {
    private SparkWordCount() {}

    public static void main(String[] args) {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
            spark.newAPIHadoopFile(
                            args[0],
                            CombineTextInputFormat.class,
                            LongWritable.class,
                            Text.class,
                            spark.hadoopConfiguration())
                    .flatMap(line -> words(line._2().toString()))
                    .mapToPair(word -> new Tuple2<>((String) word, 1L))
                    .reduceByKey(Long::sum, spark.defaultParallelism())
                    .map(count -> count._1() + "\t" + count._2())
                    .saveAsTextFile(args[1]);
        }
    }

    private static Iterator<Object> words(String line) {
        return new StringTokenizer(line).asIterator();
    }
}
