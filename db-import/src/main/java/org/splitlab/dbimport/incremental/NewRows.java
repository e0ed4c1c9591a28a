package org.splitlab.dbimport.incremental;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.SortedHashes;
import org.splitlab.dbimport.read.ValueHash;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.RowCursor;

/**
 * The rows of one key range that are not among its {@link ImportedRows}. All its queries run in one transaction.
 *
 * <ul>
 *   <li>With a unique key, older rows are read whole only if one has an unknown identity. Recent rows are always read
 *       whole, and are new by their identity under append, and by their values under lastmodified.
 *   <li>Without one, rows are new by their values. Append makes an exception for a row that is alone with its identity.
 * </ul>
 */
final class NewRows implements RowCursor<@Nullable Object[]> {
    private final IncrementSource source;
    private final RowHasher hasher;
    private final ImportedRows imported;
    private final boolean trim;
    private final int width;
    private final Deque<Read> reads = new ArrayDeque<>();
    private final LongStream.Builder identities = LongStream.builder();
    private final LongStream.Builder rows = LongStream.builder();
    private @Nullable RowCursor<@Nullable Object[]> cursor;

    /** A read of whole rows, with the test that picks the new ones. */
    private record Read(Sql condition, Predicate<@Nullable Object[]> isNew) {}

    NewRows(IncrementSource source, IncrementSplit split, IncrementSplit.RangeToRead keyRange, ImportedRows imported)
            throws SQLException, IOException {
        trim = keyRange.trim();
        this.source = source;
        this.imported = imported;
        hasher = new RowHasher(source);
        width = source.selected().columns().size();

        Sql range = both(keyRange.condition(), split.wanted());
        Sql recent = split.recent();
        if (!split.wanted().isEmpty()) {
            takeForImported(both(keyRange.condition(), not(split.wanted())));
        }
        if (source.keyIsUnique()) {
            if (!recent.isEmpty()) {
                lookForLateRows(both(range, not(recent)));
            }
            // A row that is written twice within one tick of the clock keeps its check value.
            Predicate<@Nullable Object[]> isNew = source.isAppend() ? this::admitByIdentity : this::admitByValues;
            reads.add(new Read(both(range, recent), isNew));
        } else if (source.isAppend() && imported.size() > 0) {
            lookAmongTies(range);
        } else {
            reads.add(new Read(range, this::admitByValues));
        }
    }

    private static Sql both(Sql first, Sql second) {
        return Sql.join(" AND ", List.of(first, second));
    }

    private static Sql not(Sql condition) {
        return Sql.of("NOT ").plus(condition);
    }

    /** Notes the rows before the start value, so that one which joins them later is still new. */
    private void takeForImported(Sql beforeStart) throws SQLException, IOException {
        if (source.keyIsUnique() && source.isAppend()) {
            Arrays.stream(hasher.readIdentities(beforeStart).toArray()).forEach(identities);
        } else {
            reads.add(new Read(beforeStart, row -> {
                admitByValues(row);
                return false;
            }));
        }
    }

    private void lookForLateRows(Sql older) throws SQLException, IOException {
        SortedHashes present = hasher.readIdentities(older);
        if (imported.identities().containsAll(present)) {
            Arrays.stream(present.toArray()).forEach(identities);
        } else {
            reads.add(new Read(older, this::admitByIdentity));
        }
    }

    /** A row that is and was alone with its key is the same row, even if it was updated. The others count by their values. */
    private void lookAmongTies(Sql range) throws SQLException, IOException {
        SortedHashes present = hasher.readIdentities(range);
        long nullIdentity = hasher.nullIdentity();
        LongPredicate isSameRow = identity -> identity != nullIdentity
                && present.containsOnce(identity)
                && imported.identities().containsOnce(identity);
        if (trim || !Arrays.stream(present.toArray()).allMatch(isSameRow)) {
            reads.add(new Read(range, row -> {
                boolean hasNewValues = admitByValues(row);
                return hasNewValues && !isSameRow.test(hasher.identity(row));
            }));
        }
    }

    /** Notes the row for the next run, and returns whether it is new. */
    private boolean admitByIdentity(@Nullable Object[] row) {
        long identity = hasher.identity(row);
        identities.add(identity);
        return !imported.identities().contains(identity)
                && !(source.isAppend()
                        && imported.size() > 0
                        && imported.identities().contains(hasher.identityWithNullCheck(row)));
    }

    /** The same by all its values. Of equal rows, as many are old as were imported. */
    private boolean admitByValues(@Nullable Object[] row) {
        long values = ValueHash.of(row);
        identities.add(hasher.identity(row));
        rows.add(values);
        return !imported.rows().take(values);
    }

    @Override
    public @Nullable Object @Nullable [] next() throws SQLException {
        for (Read read = reads.peek(); read != null; read = reads.peek()) {
            if (cursor == null) {
                cursor = hasher.readWhole(read.condition());
            }
            @Nullable Object[] row = cursor.next();
            if (row == null) {
                cursor = null;
                reads.remove();
            } else if (read.isNew().test(row)) {
                return row.length == width ? row : Arrays.copyOf(row, width);
            }
        }
        return null;
    }

    /**
     * What has been imported once the last row is written. Append also keeps the rows that are gone, so that a table that
     * is emptied and loaded again isn't imported twice.
     */
    ImportedRows importedAfterwards() {
        ImportedRows present = new ImportedRows(
                new SortedHashes(identities.build().toArray()),
                new SortedHashes(rows.build().toArray()));
        return source.isAppend() && !trim && imported.size() > 0 ? imported.union(present) : present;
    }
}
