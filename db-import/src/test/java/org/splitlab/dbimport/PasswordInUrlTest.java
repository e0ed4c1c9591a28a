package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.jobs.JobProgress;

/** A URL whose password was taken out still logs in, with real drivers. */
class PasswordInUrlTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POSTGRES | jdbc:postgresql://HOST:PORT/DB?password=SECRET&user=USER
            POSTGRES | jdbc:postgresql://USER:SECRET@HOST:PORT/DB
            MARIADB  | jdbc:mariadb://address=(host=HOST)(password=SECRET)(port=PORT)/DB?user=USER
            MARIADB  | jdbc:mysql://address=(host=HOST)(port=PORT)(user=USER)(password=SECRET)/DB
            MARIADB  | jdbc:mysql://(password=SECRET,host=HOST,port=PORT,user=USER)/DB
            MARIADB  | jdbc:mysql://USER:SECRET@HOST:PORT,USER:SECRET@HOST:PORT/DB
            """)
    void onAServer(String server, String form) throws Exception {
        String given = System.getenv("SPLITLAB_" + server + "_URL");
        assumeTrue(given != null, "no such server");
        URI address = URI.create(given.substring("jdbc:".length()));
        Matcher login = Pattern.compile("user=([^&]+)&password=([^&]+)").matcher(given);
        assertThat(login.find()).isTrue();

        assertImports(
                form.replace("HOST", address.getHost())
                        .replace("PORT", String.valueOf(address.getPort()))
                        .replace("/DB", address.getPath())
                        .replace("USER", login.group(1))
                        .replace("SECRET", login.group(2)),
                login.group(2),
                "SELECT 7 AS n");
    }

    @Test
    void onHsqldb() throws Exception {
        String url = "jdbc:hsqldb:mem:guarded;password=hunter2;user=ada";
        try (Connection connection = DriverManager.getConnection(url)) {
            connection.createStatement().execute("CREATE TABLE t (n) AS (VALUES 7) WITH DATA");

            assertImports(url, "hunter2", "SELECT n FROM t");
        }
    }

    private void assertImports(String url, String password, String query) throws Exception {
        Path output = directory.resolve("out");
        ImportJob.run(
                new Configuration(),
                Arguments.toSpec("--connect", url, "--query", query, "--target-dir", output),
                JobProgress.UNHEARD);

        assertThat(output.resolve("part-m-00000")).hasContent("7");
        assertThat(JdbcUrl.parse(url).text()).doesNotContain(password);
    }
}
