package readers;

import java.nio.file.Path;
import java.util.concurrent.Future;

/**
 * An import that has been started.
 *
 * @param format csv, parquet or escaped
 * @param statement the file that {@code --ddl} names
 */
record Import(String database, Case source, String format, Path directory, Path statement, Future<?> done) {}
