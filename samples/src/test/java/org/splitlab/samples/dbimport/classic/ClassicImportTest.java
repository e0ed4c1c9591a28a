package org.splitlab.samples.dbimport.classic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.samples.LocalRun;

class ClassicImportTest {
    @TempDir
    Path directory;

    @Test
    void eachMapGetsCountOverMapsRowsAndTheLastTakesTheRest() throws Exception {
        LocalRun run = LocalRun.of(new ClassicImport(), "-Dmapreduce.job.maps=3", directory.resolve("out"));

        // Hadoop numbers the parts by the size of their splits.
        assertEquals(
                List.of(334L, 333L, 333L),
                run.parts().stream().map(ClassicImportTest::rows).toList());
    }

    @Test
    void keepsNullsAndQuotesInATableWithNoKey() throws Exception {
        String url = "jdbc:h2:" + directory.resolve("shop");
        try (Connection shop = DriverManager.getConnection(url);
                Statement sql = shop.createStatement()) {
            sql.execute("""
                    CREATE TABLE orders (id INT, customer VARCHAR, quantity INT, price DECIMAL(4, 2),
                                         ordered_at TIMESTAMP, note VARCHAR);
                    INSERT INTO orders VALUES (1, 'Ada', NULL, NULL, NULL, ''),
                                              (1, 'Jun', 2, 0.5, '2024-03-31 02:30:00', 'a "big", blue one')""");
        }

        LocalRun run = LocalRun.of(new ClassicImport(), url, directory.resolve("out"));

        assertEquals(
                List.of("1,Ada,,,,\"\"", "1,Jun,2,0.50,2024-03-31 02:30:00,\"a \"\"big\"\", blue one\""),
                run.lines().stream().sorted().toList());
    }

    /** A note may hold a line break, so only lines that begin with a key count. */
    private static long rows(List<String> lines) {
        return lines.stream().filter(line -> line.matches("\\d+,.*")).count();
    }
}
