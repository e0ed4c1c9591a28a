package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat.DBInputSplit;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.OutputDigest;

/**
 * The rows in each of a plan's ranges, in none, and in several. All is counted in one transaction, so that a write since
 * the source was opened isn't blamed on the format.
 *
 * @param rows of each range
 */
record RowCoverage(List<Long> rows, Coverage coverage) {
    /** The database tests each row against all ranges, so beyond this many it is quicker to fetch the keys. */
    static final int MOST_RANGES_IN_A_QUERY = 100;

    /** Measures the splits' conditions, of which an empty one takes every row. */
    static RowCoverage of(List<Sql> ranges, Queries queries) throws IOException, SQLException {
        return ranges.size() <= MOST_RANGES_IN_A_QUERY ? byCounts(ranges, queries) : byKeys(ranges, queries);
    }

    private static RowCoverage byCounts(List<Sql> ranges, Queries queries) throws SQLException {
        long all = queries.count(Queries.ALL_ROWS);
        List<Long> rows = new ArrayList<>();
        for (Sql range : ranges) {
            rows.add(range.isEmpty() ? all : queries.count(range));
        }
        long reached = 0;
        if (ranges.stream().anyMatch(Sql::isEmpty)) {
            reached = all;
        } else if (!ranges.isEmpty()) {
            reached = queries.count(
                    Sql.join(" OR ", ranges.stream().map(Sql::inParentheses).toList())
                            .inParentheses());
        }
        long read = rows.stream().mapToLong(Long::longValue).sum();
        // A selection that gives other rows each time can make either negative.
        return new RowCoverage(rows, coverage(Math.max(0, all - reached), Math.max(0, read - reached)));
    }

    private static RowCoverage byKeys(List<Sql> ranges, Queries queries) throws IOException, SQLException {
        String key = String.join(", ", queries.key());
        OutputDigest all = new OutputDigest();
        queries.addRows(key, Queries.ALL_ROWS, all);
        OutputDigest read = new OutputDigest();
        List<Long> rows = new ArrayList<>();
        for (Sql range : ranges) {
            long before = read.records();
            queries.addRows(key, range, read);
            rows.add(read.records() - before);
        }
        OutputDigest.Verdict verdict = read.against(all);
        return new RowCoverage(rows, coverage(verdict.lost(), verdict.extra()));
    }

    /** Measures splits by LIMIT and OFFSET, in the order of their offsets, as if the rows always came in one order. */
    static Coverage ofOffsets(List<DBInputSplit> splits, Queries queries) throws SQLException {
        long all = queries.count(Queries.ALL_ROWS);
        long read = 0;
        long covered = 0;
        long reached = 0;
        for (DBInputSplit split : splits) {
            long end = Math.min(all, split.getEnd());
            read += Math.max(0, end - split.getStart());
            covered += Math.max(0, end - Math.max(reached, split.getStart()));
            reached = Math.max(reached, end);
        }
        return coverage(all - covered, read - covered);
    }

    private static Coverage coverage(long leftOut, long readTwice) {
        return Coverage.ofRows(leftOut, readTwice, Coverage.Cause.NONE);
    }
}
