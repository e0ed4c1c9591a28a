package org.splitlab.baselines.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.splitlab.mapcounts.OutputDigest;

/**
 * An invertible Bloom lookup table of records. Each cell holds the count and the sum of the records that hash to it. When
 * one table is subtracted from another, the records that both hold cancel out, and a cell that is left with one record
 * gives it back.
 *
 * <p>Each record goes into three dense rows, which give back up to some 30 differences, and into one sparse row. Each
 * sparse row gets half as many records as the one before, so however many differ, some of those cells hold just one.
 * Baselines store the cells, so none of this may change.
 */
public final class RecordTable {
    private static final int DENSE_ROWS = 3;
    private static final int DENSE_WIDTH = 12;
    private static final int SPARSE_WIDTH = 6;
    private static final int CELLS = DENSE_ROWS * DENSE_WIDTH + (Long.SIZE + 1) * SPARSE_WIDTH;

    /** An entry is this byte, the text, part of the whole record's hash, and a checksum of all that. */
    private static final byte START = 1;

    private static final int OVERHEAD = 1 + Integer.BYTES + Long.BYTES;

    private final Map<Integer, Cell> cells = new TreeMap<>();

    private record Cell(long count, BigInteger sum) {
        Cell plus(Cell other) {
            return new Cell(count + other.count, sum.add(other.sum));
        }

        Cell negate() {
            return new Cell(-count, sum.negate());
        }

        boolean isEmpty() {
            return count == 0 && sum.signum() == 0;
        }

        /** Present if the cell holds one record, any number of times. */
        Optional<byte[]> onlyEntry() {
            if (count == 0) {
                return Optional.empty();
            }
            BigInteger[] division = sum.divideAndRemainder(BigInteger.valueOf(count));
            byte[] entry = division[0].toByteArray();
            boolean isWhole = division[1].signum() == 0
                    && entry.length >= OVERHEAD
                    && checksum(entry) == ByteBuffer.wrap(entry).getLong(entry.length - Long.BYTES);
            return isWhole ? Optional.of(entry) : Optional.empty();
        }
    }

    /** A record that is there so many {@code times} more often, or less often if that is negative. */
    public record Change(String text, long times) {}

    /** The changes, in order of their text. Unless it is complete, they are a sample of many more. */
    public record Difference(List<Change> changes, boolean isComplete) {}

    /** The text is what is given back, so keep it short. The hash is the whole record's. */
    void add(long hash, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        ByteBuffer entry = ByteBuffer.allocate(OVERHEAD + bytes.length)
                .put(START)
                .put(bytes)
                .putInt((int) hash);
        long checksum = checksum(entry.array());
        spread(checksum, new Cell(1, new BigInteger(entry.putLong(checksum).array())));
    }

    /** The cells that hold something, by their number. */
    NavigableMap<String, String> save() {
        NavigableMap<String, String> saved = new TreeMap<>();
        cells.forEach((number, cell) -> saved.put(
                Integer.toString(1000 + number).substring(1),
                cell.count + " " + Base64.getEncoder().encodeToString(cell.sum.toByteArray())));
        return saved;
    }

    /**
     * Compares two saved tables.
     *
     * @throws IllegalArgumentException if a cell is damaged
     */
    public static Difference between(Map<String, String> before, Map<String, String> now) {
        RecordTable table = new RecordTable();
        now.forEach((number, cell) -> table.merge(Integer.parseInt(number), parse(cell)));
        before.forEach((number, cell) ->
                table.merge(Integer.parseInt(number), parse(cell).negate()));
        List<Change> changes = new ArrayList<>();
        // Each change empties a cell, unless the table is damaged.
        for (int step = 0; step < CELLS; step++) {
            table.takeOutOne().ifPresent(changes::add);
        }
        changes.sort(Comparator.comparing(Change::text).thenComparingLong(Change::times));
        return new Difference(changes, table.cells.isEmpty());
    }

    private Optional<Change> takeOutOne() {
        for (Cell cell : cells.values()) {
            Optional<byte[]> entry = cell.onlyEntry();
            if (entry.isPresent()) {
                spread(checksum(entry.get()), cell.negate());
                return Optional.of(
                        new Change(new String(entry.get(), 1, entry.get().length - OVERHEAD, UTF_8), cell.count));
            }
        }
        return Optional.empty();
    }

    private void spread(long checksum, Cell amount) {
        for (int row = 0; row < DENSE_ROWS; row++) {
            merge(row * DENSE_WIDTH + column(checksum, row, DENSE_WIDTH), amount);
        }
        int sparseRow = Long.numberOfLeadingZeros(checksum);
        merge(DENSE_ROWS * DENSE_WIDTH + sparseRow * SPARSE_WIDTH + column(checksum, DENSE_ROWS, SPARSE_WIDTH), amount);
    }

    private void merge(int number, Cell amount) {
        if (cells.merge(number, amount, Cell::plus).isEmpty()) {
            cells.remove(number);
        }
    }

    private static int column(long checksum, int row, int width) {
        return Math.floorMod(OutputDigest.finishHash(checksum + row), width);
    }

    private static long checksum(byte[] entry) {
        return OutputDigest.hash(entry, 0, entry.length - Long.BYTES);
    }

    private static Cell parse(String saved) {
        int space = Math.max(0, saved.indexOf(' '));
        return new Cell(
                Long.parseLong(saved.substring(0, space)),
                new BigInteger(Base64.getDecoder().decode(saved.substring(space + 1))));
    }
}
