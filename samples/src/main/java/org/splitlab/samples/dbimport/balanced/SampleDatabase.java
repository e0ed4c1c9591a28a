package org.splitlab.samples.dbimport.balanced;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.apache.hadoop.fs.FileUtil;

/** The sample table in a temporary H2 file, which closing removes. */
final class SampleDatabase implements Closeable {
    private final Path directory;

    SampleDatabase() throws IOException {
        directory = Files.createTempDirectory("orders");
    }

    /** Fills the database from the job's jar, and returns its URL. */
    String create() throws SQLException {
        String url = "jdbc:h2:" + directory.resolve("sample");
        try (Connection connection = new org.h2.Driver().connect(url, new Properties());
                Statement statement = connection.createStatement()) {
            statement.execute("RUNSCRIPT FROM 'classpath:orders.sql'");
        }
        return url;
    }

    @Override
    public void close() {
        FileUtil.fullyDelete(directory.toFile());
    }
}
