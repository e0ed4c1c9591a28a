package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Types;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.junit.jupiter.api.Test;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.TableTraits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/** Someone else's database is one class, named in {@code META-INF/services}. */
public class OwnDialectTest {
    private static final String LEGACY = ";legacy=true";

    /** For a database that pads its text, keeps booleans as Y and N, and declares no keys. */
    public static final class LegacyDialect extends Dialect {
        @Override
        public boolean accepts(String url) {
            return url.endsWith(LEGACY);
        }

        @Override
        public TableTraits describeTable(Session session, List<String> table) {
            return new TableTraits(List.of("ID"), true, true);
        }

        @Override
        public String selectExpression(Column column) {
            return column.type() == Types.CHAR ? "RTRIM(" + column.sql() + ")" : column.sql();
        }

        @Override
        public ColumnMapping toColumnMapping(Session session, Column column) {
            return column.type() == Types.CHAR && column.precision() == 1
                    ? new ColumnMapping(column, ValueType.BOOLEAN).readBy(ValueReaders.parsing("Y"::equals))
                    : super.toColumnMapping(session, column);
        }
    }

    @Test
    void theImportUsesItsKeysSqlAndTypes() throws Exception {
        try (Scratch db = new Scratch(Engine.HSQLDB)) {
            db.sql(
                    "CREATE TABLE t (id INT, name CHAR(5), paid CHAR(1))",
                    "INSERT INTO t VALUES (1, 'ada', 'Y'), (2, 'bo', 'N')");
            Scratch.Imported generic = db.table("t");
            assertThat(generic.lines()).containsExactly("1,ada  ,Y", "2,bo   ,N");
            assertThat(generic.result().maps()).isEqualTo(1);

            Scratch.Imported csv = db.runOn(db.url() + LEGACY, new Configuration(), "--table", "t");
            assertThat(csv.lines()).containsExactly("1,ada,true", "2,bo,false");
            assertThat(csv.result().maps()).isEqualTo(2);

            Scratch.Imported parquet =
                    db.runOn(db.url() + LEGACY, new Configuration(), "--table", "t", "--as-parquetfile");
            try (ParquetFileReader file =
                    ParquetFileReader.open(new LocalInputFile(parquet.parts().get(0)))) {
                assertThat(file.getFileMetaData().getSchema().toString()).contains("optional boolean PAID;");
            }
        }
    }
}
