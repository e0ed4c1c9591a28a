package org.splitlab.dbimport.incremental;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.dbimport.incremental.Position.Range;
import org.splitlab.dbimport.incremental.Position.Value;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.splitting.KeyRanges;
import org.splitlab.formats.jdbc.splitting.SplitPoints;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.settings.JobSettings;

/** Divides the key ranges that have outgrown a map's memory, and hands the ranges out to the maps. */
final class RangePlanner {
    private static final long DEFAULT_RANGE_ROWS = 1_000_000;

    private final IncrementSource source;
    private final KeyRanges keys;
    private final int maps;
    private final long maxRows;
    private final List<Range> ranges = new ArrayList<>();
    private final BitSet divided = new BitSet();
    private long rowsToRead;

    RangePlanner(IncrementSource source, List<Range> earlier) throws SQLException, InputException {
        this.source = source;
        Configuration conf = source.session().configuration();
        keys = new KeyRanges(source.selected(), source.key());
        maps = TablePlanner.mapsAsked(conf);
        long given = JobSettings.wholeNumber(conf, IncrementSpec.RANGE_ROWS);
        maxRows = given > 0 ? given : DEFAULT_RANGE_ROWS;
        List<Sql> conditions = conditions(earlier);
        for (int i = 0; i < earlier.size(); i++) {
            Range range = earlier.get(i);
            boolean isFirstRun = range.run() == 0;
            if (isComplete(earlier, i)) {
                ranges.add(range);
                continue;
            }
            long rows = source.count(conditions.get(i));
            rowsToRead += rows;
            if (isFirstRun || Math.max(rows, range.rows()) > maxRows) {
                // Half full, so that they have room to grow.
                long parts = Math.max(isFirstRun ? maps : 1, (2 * rows + maxRows - 1) / maxRows);
                divide(range, keys.divide(conditions.get(i), rows, (int) Math.min(parts, rows)));
            } else {
                ranges.add(range);
            }
        }
    }

    private void divide(Range range, List<KeyRanges.Part> parts) {
        for (KeyRanges.Part part : parts) {
            List<Value> from = part.from().isEmpty()
                    ? range.from()
                    : part.from().stream().map(Value::of).toList();
            divided.set(ranges.size());
            ranges.add(new Range(from, range.run(), range.file(), part.rows()));
        }
    }

    long rowsToRead() {
        return rowsToRead;
    }

    List<Range> ranges() {
        return ranges;
    }

    /** Each map gets neighbouring ranges, of about as many rows as the others. */
    List<List<IncrementSplit.RangeToRead>> byMap(PositionDirectory directory) {
        List<Sql> conditions = conditions(ranges);
        List<IncrementSplit.RangeToRead> toRead = IntStream.range(0, ranges.size())
                .filter(i -> divided.get(i) || !isComplete(ranges, i))
                .mapToObj(i -> new IncrementSplit.RangeToRead(
                        i,
                        conditions.get(i),
                        ranges.get(i).run() == 0
                                ? ""
                                : directory.fileOf(ranges.get(i)).toUri().toString(),
                        divided.get(i)))
                .toList();
        int[] starts = SplitPoints.balanced(
                toRead.stream()
                        .mapToLong(range -> ranges.get(range.index()).rows() + 1)
                        .toArray(),
                maps);
        return IntStream.range(0, starts.length)
                .mapToObj(map -> toRead.subList(starts[map], map + 1 < starts.length ? starts[map + 1] : toRead.size()))
                .toList();
    }

    /** Whether every id of the range has been imported, so that no row can come late to it. */
    private boolean isComplete(List<Range> all, int index) {
        return source.isAppend()
                && index > 0
                && index + 1 < all.size()
                && source.isCountable()
                && firstId(all.get(index + 1)) - firstId(all.get(index))
                        == all.get(index).rows();
    }

    private static long firstId(Range range) {
        return Long.parseLong(range.from().get(0).text());
    }

    private List<Sql> conditions(List<Range> all) {
        List<List<Bound>> boundaries = all.stream()
                .skip(1)
                .map(range -> range.from().stream().map(Value::toBound).toList())
                .toList();
        return keys.conditions(boundaries);
    }
}
