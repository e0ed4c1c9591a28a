package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.dbimport.incremental.IncrementSpec.Mode;

class InvisibleColumnsTest {
    @ParameterizedTest
    @EnumSource(names = {"H2", "MARIADB", "MYSQL"})
    void theyAreImportedOnlyByName(Engine engine) throws Exception {
        try (Scratch db = withInvisibleKey(engine)) {
            Scratch.Imported plain = db.table("t", "-m", 2, "--validate");
            assertThat(plain.lines()).containsExactly("10", "20");
            assertThat(plain.result().rowsPerMap()).containsExactly(1L, 1L);
            assertThat(plain.result().notices())
                    .singleElement()
                    .asString()
                    .containsIgnoringCase("invisible columns id, h")
                    .contains(DBConfiguration.INPUT_FIELD_NAMES_PROPERTY);

            Scratch.Imported named = db.table("t", "--columns", "c,h", "--split-by", "h", "--validate");
            assertThat(named.lines()).containsExactly("10,x", "20,y");
            assertThat(named.result().notices()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "MARIADB"})
    void anIncrementKnowsRowsByAnInvisibleKey(Engine engine) throws Exception {
        try (Scratch db = withInvisibleKey(engine)) {
            Nightly nightly = new Nightly(db, Mode.APPEND);

            assertThat(nightly.run().notices()).anyMatch(notice -> notice.contains("invisible columns"));
            assertThat(nightly.after("INSERT INTO t (id, c) VALUES (3, 20)")).containsExactly("20");
        }
    }

    private static Scratch withInvisibleKey(Engine engine) throws Exception {
        return new Scratch(engine)
                .sql(
                        "CREATE TABLE t (id INT INVISIBLE DEFAULT 0 PRIMARY KEY, c INT, h VARCHAR(9) INVISIBLE)",
                        "INSERT INTO t (id, c, h) VALUES (1, 10, 'x'), (2, 20, 'y')");
    }
}
