package readers;

import java.nio.file.Path;
import java.util.List;

/** A program that users read an import with. A row is its id and then each value, as {@link Kind#read} takes it. */
interface Reader {
    List<List<String>> readCsv(Case imported, Path directory) throws Exception;

    /** A reader that takes its types from a Parquet file. */
    interface OfParquet extends Reader {
        List<List<String>> readParquet(Case imported, Path directory) throws Exception;

        /** Whether each column, the id included, is a string. */
        List<Boolean> stringColumns(Path directory) throws Exception;
    }
}
