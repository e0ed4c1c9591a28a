package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.csv.UnquotedOutput;

/** Text for Hive. .ci/readers reads it with Hive's own SerDe. */
class UnquotedTextTest {
    private static Scratch create(Engine engine, String... texts) throws Exception {
        Scratch db = new Scratch(engine).sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v VARCHAR(20))");
        try (Connection connection = db.connect();
                PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?)")) {
            for (int i = 0; i < texts.length; i++) {
                insert.setInt(1, i);
                insert.setString(2, texts[i]);
                insert.executeUpdate();
            }
        }
        return db;
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB", "SQLITE"})
    void aRowIsOneLine(Engine engine) throws Exception {
        try (Scratch db = create(engine, null, "", "\\N", "a\r\nb", "\"é\",\t\\", "x\001y")) {
            assertThat(db.table("t", "--escaped-by", "\\", "--validate").text())
                    .isEqualTo("0,\\N\n1,\n2,\\\\N\n3,a\\r\\nb\n4,\"é\"\\,\t\\\\\n5,x\001y\n");

            assertThat(db.table(
                                    "t",
                                    "--where",
                                    "id <> 2",
                                    "-m",
                                    1,
                                    "--hive-drop-import-delims",
                                    "--fields-terminated-by",
                                    "\001",
                                    "--validate")
                            .text())
                    .isEqualTo("0\001\\N\n1\001\n3\001ab\n4\001\"é\",\t\\\n5\001xy\n");
        }
    }

    @Test
    void aReplacementIsEscapedLikeAnyText() throws Exception {
        try (Scratch db = create(Engine.H2, "a\r\nb\001")) {
            assertThat(db.table("t", "--escaped-by", "\\", "--hive-delims-replacement", ",$", "--validate")
                            .text())
                    .isEqualTo("0,a\\,$\\,$b\\,$\n");
        }
    }

    @Test
    void bytesAreBase64AndTheHeaderIsEscaped() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)
                .sql(
                        "CREATE TABLE t (\"a,b\" VARBINARY(4), c BLOB, d VARCHAR(4))",
                        "INSERT INTO t VALUES (X'000a5cff', X'', 'null')")) {
            assertThat(db.table("t", "--escaped-by", "\\", "--null-string", "null", "--header", "--validate")
                            .text())
                    .isEqualTo("a\\,b,C,D\nAApc/w==,,n\\ull\n");
        }
    }

    @Test
    void aValueThatHiveWouldMisreadFailsTheImport() throws Exception {
        try (Scratch db = create(Engine.H2, "a,b", "\\\nN", "")) {
            assertThatThrownBy(() -> db.table("t", "--where", "id = 0", "--hive-drop-import-delims"))
                    .hasMessageContaining("The column V holds the field delimiter");
            assertThatThrownBy(() -> db.table("t", "--where", "id = 1", "--hive-drop-import-delims"))
                    .hasMessageContaining("The column V holds a value that would be read as NULL");
            assertThatThrownBy(() -> db.table("t", "--escaped-by", "\\", "--null-string", ""))
                    .hasMessageContaining("The column V holds a value that would be read as NULL");
            assertThatThrownBy(() -> db.table("t", "--escaped-by", "\\", "--null-string", "0"))
                    .hasMessageContaining("The column ID holds a value that would be read as NULL");
            assertThat(db.hasOutput()).isFalse();
        }
    }

    @Test
    void anyTextReadsBackAsTheSourceHasIt() throws Exception {
        Random random = new Random(14);
        String[] texts = new String[1000];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = random.ints(random.nextInt(4), 0, 11)
                    .mapToObj("\\^Nnr\n\r\001\0,é"::charAt)
                    .collect(StringBuilder::new, StringBuilder::append, StringBuilder::append)
                    .toString();
        }
        try (Scratch db = create(Engine.H2, texts)) {
            for (String escape : new String[] {"\\", "^", "\001"}) {
                assertThat(db.table("t", "--escaped-by", escape, "--header", "--compress", "--validate")
                                .result()
                                .validated()
                                .records())
                        .isEqualTo(texts.length);
            }
        }
    }

    @Test
    void anIncrementCanTellEachKindOfTextFromTheOthers() {
        CsvOutput csv = new CsvOutput(',', "\\N", false);
        assertThat(Stream.of(
                                csv,
                                new UnquotedOutput(csv, '^', null),
                                new UnquotedOutput(csv, '\\', null),
                                new UnquotedOutput(csv, '^', new HiveDelims("")),
                                new UnquotedOutput(csv, '^', new HiveDelims(" ")))
                        .map(TableOutput::description))
                .doesNotHaveDuplicates();
    }

    @Test
    void itsSettingsPassThroughJobXml() throws Exception {
        Configuration conf = new Configuration(false);
        HiveDelims delims = new HiveDelims("\002 ${user.name}");
        new UnquotedOutput(new CsvOutput('\001', "\003", false), '\004', delims).configure(conf);
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        conf.writeXml(xml);

        Configuration task = new Configuration(false);
        task.addResource(new ByteArrayInputStream(xml.toByteArray()));
        assertThat(task.getPropsWithPrefix("")).isEqualTo(conf.getPropsWithPrefix(""));
        assertThat(HiveDelims.from(task)).contains(delims);
    }
}
