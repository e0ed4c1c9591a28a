package org.splitlab.benchmarks.peers;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.apache.spark.sql.SparkSession;

/** {@code SparkImport URL TABLE KEY PARTITIONS csv|parquet OUTPUT}. */
public final class SparkImport {
    private SparkImport() {}

    public static void main(String[] args) throws SQLException {
        String url = args[0];
        String table = args[1];
        String key = args[2];
        Properties options = new Properties();
        options.setProperty("fetchsize", "10000");
        SparkSession spark = SparkSession.builder().getOrCreate();
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet bounds = statement.executeQuery("SELECT MIN(" + key + "), MAX(" + key + ") FROM " + table)) {
            bounds.next();
            spark.read()
                    .jdbc(url, table, key, bounds.getLong(1), bounds.getLong(2), Integer.parseInt(args[3]), options)
                    .write()
                    .format(args[4])
                    .option("escape", "\"")
                    .option("ignoreLeadingWhiteSpace", false)
                    .option("ignoreTrailingWhiteSpace", false)
                    .option("timestampFormat", "yyyy-MM-dd HH:mm:ss.SSSSSS")
                    .save(args[5]);
        }
        spark.stop();
    }
}
