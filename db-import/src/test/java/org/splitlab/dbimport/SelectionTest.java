package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Names, conditions and queries. */
class SelectionTest {
    @ParameterizedTest
    @EnumSource
    void namesAreFoundAsTheDatabasesClientFindsThem(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE orders AS SELECT 'plain' AS v",
                    "CREATE TABLE \"order items\" (\"order\" INT PRIMARY KEY, \"a,\"\"b\" INT)",
                    "INSERT INTO \"order items\" VALUES (1, 2), (3, 4)");
            assertThat(db.table("orders").lines()).containsExactly("plain");
            // To SQLite, letter case makes no difference even in quotes.
            if (engine != Engine.SQLITE) {
                db.sql("CREATE TABLE \"Orders\" AS SELECT 'quoted' AS v");
                assertThat(db.table("\"Orders\"").lines()).containsExactly("quoted");
            }
            assertThat(db.table("Orders").lines()).containsExactly(engine.isMariaDb() ? "quoted" : "plain");
            assertThat(db.table("order items", "--header").text())
                    .isEqualTo("order,\"a,\"\"b\"\n1,2\norder,\"a,\"\"b\"\n3,4\n");
            assertThat(db.table("\"order items\"", "--columns", "\"a,\"\"b\", order", "--split-by", "order")
                            .lines())
                    .containsExactly("2,1", "4,3");

            assertThatThrownBy(() -> db.table("order_item"))
                    .hasMessageMatching("There is no table or view order_item. Nearest names: .order items.*");
            assertThatThrownBy(() -> db.table("orders; DROP TABLE orders")).hasMessageStartingWith("There is no table");
            assertThatThrownBy(() -> db.table("order items", "--split-by", "odrer"))
                    .hasMessageMatching("There is no column odrer in .order items.. Nearest names: .?order.*");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "HSQLDB"})
    void aTableInAnotherSchemaHasItsOwnKey(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE SCHEMA sales",
                    "CREATE TABLE sales.orders (id INT PRIMARY KEY)",
                    "INSERT INTO sales.orders VALUES (1), (2)");
            assertThat(db.table("Sales.Orders").result().rowsPerMap()).containsExactly(1L, 1L);
            assertThatThrownBy(() -> db.table("orders")).message().containsIgnoringCase("Nearest names: sales.orders");
            assertThatThrownBy(() -> db.table("sale.orders"))
                    .message()
                    .containsIgnoringCase("Nearest names: sales.orders");
        }
    }

    @ParameterizedTest
    @EnumSource
    void conditionsAndQueriesKeepTheirMeaning(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (id INT PRIMARY KEY, g INT)",
                    "INSERT INTO t SELECT n, MOD(n, 3) FROM " + db.series(9));
            assertThat(db.table("t", "--columns", "id", "--where", "id < 3 OR id > 7 -- the ends?")
                            .lines())
                    .containsExactly("1", "2", "8", "9");
            assertThat(db.run("--query", "SELECT o.id FROM t o WHERE g = 0 AND $CONDITIONS;", "--split-by", "o.id")
                            .lines())
                    .containsExactly("3", "6", "9");
            assertThat(db.run("--query", "SELECT g, MAX(id) AS top FROM t GROUP BY g", "--split-by", "top")
                            .lines())
                    .containsExactly("1,7", "2,8", "0,9");
            assertThat(db.run(
                                    "--query",
                                    "WITH w AS (SELECT id FROM t WHERE id < 3) SELECT * FROM w",
                                    "--split-by",
                                    "id")
                            .lines())
                    .containsExactly("1", "2");
            assertThat(db.run("--query", "SELECT '$CONDITIONS ${user.name}?' AS v")
                            .lines())
                    .containsExactly("$CONDITIONS ${user.name}?");
            assertThatThrownBy(() -> db.table("t", "--where", "nope = 1"))
                    .message()
                    .startsWith("The database refused")
                    .containsIgnoringCase("nope")
                    .hasLineCount(1);
            // SQLite renames the second column of a name itself.
            if (engine != Engine.SQLITE) {
                assertThatThrownBy(() -> db.run("--query", "SELECT * FROM t a JOIN t b ON a.id = b.g"))
                        .message()
                        .containsIgnoringCase("id");
            }
        }
    }

    @Tag(Launcher.TAG)
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "H2 | -- don't\\n",
                "H2 | // don't\\n $$'$CONDITIONS$$ <> '' AND",
                "POSTGRES | /* a /* b */ don't */ E'\\'' <> $a$'x$a$ AND",
                "MARIADB | # don't\\n '\\'' <> \"it's\" AND",
                "SQLITE | -- don't\\n [it's] > 0 AND"
            })
    void conditionsIsFoundAfterAnyCommentOrString(Engine engine, String before) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t AS SELECT n AS id, n AS \"it's\" FROM " + db.series(4));
            String query = "SELECT id FROM t WHERE " + before.replace("\\n", "\n")
                    + " $CONDITIONS AND 'a' = 'a'; -- that's all";

            assertThat(db.run("--query", query, "--split-by", "id").result().rowsPerMap())
                    .containsExactly(1L, 1L, 1L, 1L);
        }
    }

    @Tag(Launcher.TAG)
    @Test
    void hadoopExpandsNothingInAUrlANameOrACondition() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql(
                    "CREATE TABLE \"t${user.name}\" (\"k${user.name}\" VARCHAR PRIMARY KEY)",
                    "INSERT INTO \"t${user.name}\" VALUES ('${user.name}'), ('${user.name}2'), ('other')");
            Files.move(db.directory().resolve("db.mv.db"), db.directory().resolve("db${user.name}.mv.db"));

            Scratch.Imported out = db.runOn(
                    db.url() + "${user.name}",
                    new Configuration(),
                    "--table",
                    "\"t${user.name}\"",
                    "--split-by",
                    "\"k${user.name}\"",
                    "--where",
                    "\"k${user.name}\" LIKE '${user.name}%'");
            assertThat(out.lines()).containsExactly("${user.name}", "${user.name}2");
        }
    }

    @Test
    void postgresOperatorsMayHoldAQuestionMark() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql(
                    "CREATE TABLE t (id serial PRIMARY KEY, doc jsonb)",
                    "INSERT INTO t (doc) VALUES ('{\"a\": 1}'), ('{}'), ('{\"a\": 2}')");
            assertThat(db.table("t", "--columns", "id", "--where", "doc ? 'a'").lines())
                    .containsExactly("1", "3");
        }
    }
}
