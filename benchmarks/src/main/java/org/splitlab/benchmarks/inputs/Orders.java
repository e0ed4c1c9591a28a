package org.splitlab.benchmarks.inputs;

import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.splitlab.testdata.TableGenerator;
import org.splitlab.testdata.TableGenerator.Keys;

/**
 * A generated table in a database. Each contestant spells CSV in its own way, so DuckDB reads the files back as typed
 * rows, and a count and a sum of hashes stand for them.
 */
public record Orders(
        Programs programs,
        Database database,
        int rows,
        Keys keys,
        @Nullable Variation variation) {
    public static final String KEY = "id";

    /** Quotes are doubled, NULL is empty, and the empty string is quoted. */
    public static final String STANDARD_CSV = "escape = '\"', allow_quoted_nulls = false";

    private static final String TYPES = "{id: 'BIGINT', customer: 'VARCHAR', quantity: 'INTEGER', "
            + "price: 'DECIMAL(12, 2)', ordered_at: 'TIMESTAMP', note: 'VARCHAR'}";

    public Orders(Programs programs, Database database, int rows, Keys keys) {
        this(programs, database, rows, keys, null);
    }

    public Orders varied(Variation other) {
        return new Orders(programs, database, rows, keys, other);
    }

    public String table() {
        return "orders_" + (variation == null ? keys.name() : variation.name()).toLowerCase(Locale.ROOT) + "_" + rows;
    }

    public String url() throws Exception {
        Database.Loader generated = generator()::load;
        return database.urlWith(table(), variation == null ? generated : variation.of(generated));
    }

    public String rightFingerprint() throws Exception {
        return programs.bench().expected(table(), () -> {
            Path csv = programs.bench().directory("expected.csv");
            try (Writer out = Files.newBufferedWriter(csv)) {
                generator().writeCsv(out);
            }
            String generated = readCsv(csv, STANDARD_CSV);
            String fingerprint =
                    fingerprint(variation == null ? generated : "(" + variation.selectFrom(generated) + ")");
            Files.delete(csv);
            return fingerprint;
        });
    }

    public String csvFingerprint(Path files, String dialect) throws Exception {
        return fingerprint(readCsv(files, dialect));
    }

    private static String readCsv(Path files, String dialect) {
        return "read_csv('" + files + "', auto_detect = false, header = false, quote = '\"', columns = " + TYPES + ", "
                + dialect + ")";
    }

    public String parquetFingerprint(Path files) throws Exception {
        return fingerprint("read_parquet('" + files + "')");
    }

    private String fingerprint(String rows) throws Exception {
        return Workbench.run(programs.duckDb("""
                SELECT count(*) || ' rows, sum ' || sum(hash(id::BIGINT, customer, quantity::INTEGER,
                    price::DECIMAL(12, 2), ordered_at::TIMESTAMP, note))
                FROM\s""" + rows));
    }

    /** The key of a row, counted from 0, before any variation. */
    public String keyOf(long row) {
        String line = generator().csvLine(row);
        return line.substring(0, line.indexOf(','));
    }

    TableGenerator generator() {
        return new TableGenerator(rows, keys, 1);
    }
}
