package readers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Runs the docs' query for each row's latest version on two increments, between which the clock went back. */
record LatestVersion(String launcher, Database database, Path scratch) {
    void check(Path page, Spark spark, Faults faults) throws Exception {
        Path statement = scratch.resolve("customers.sql");
        List<String> nightly = List.of(
                "bash",
                launcher,
                "import",
                "--target-dir=" + scratch.resolve("customers"),
                "--ddl=" + statement,
                "--connect",
                database.url(),
                "--table=customers",
                "--incremental=lastmodified",
                "--check-column=changed_at",
                "--as-parquetfile");
        database.execute(List.of(
                "CREATE TABLE customers (id integer PRIMARY KEY, name text, changed_at timestamp)",
                "INSERT INTO customers VALUES (1, 'Ada', '2024-10-27 02:50'), (2, 'Bob', '2024-10-27 02:55')"));
        Processes.run(nightly);
        database.execute(List.of(
                "UPDATE customers SET name = 'Rob', changed_at = '2024-10-27 02:05' WHERE id = 2",
                "INSERT INTO customers VALUES (3, 'Cy', '2024-10-27 02:10')"));
        Processes.run(nightly);

        spark.firstColumn(Files.readString(statement));
        String latest = StringUtils.substringBetween(Files.readString(page), "```sql", "```");
        faults.compareLists(
                "every version",
                List.of("Ada", "Bob", "Cy", "Rob"),
                spark.firstColumn("SELECT name FROM customers ORDER BY name"));
        faults.compareLists(
                "the latest version",
                List.of("Ada", "Rob", "Cy"),
                spark.firstColumn("SELECT name FROM (" + latest + ") ORDER BY id"));
    }
}
