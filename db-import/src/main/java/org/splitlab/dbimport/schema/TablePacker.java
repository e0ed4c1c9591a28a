package org.splitlab.dbimport.schema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Divides the rows of many tables evenly among maps. Whole tables go first, and large ones then fill each map up. */
final class TablePacker {
    /** What a table's queries and file cost, in rows. */
    static final int TABLE_COST = 100;

    /** No map is started for less. */
    static final int MIN_MAP_COST = 1000;

    /** No table is split for less than this part of a map's work. */
    private static final int SMALLEST_CHUNK = 20;

    private final long[] rows;
    private final long total;
    private final int maps;

    /** Consecutive rows of a table, and the map that reads them. */
    record Portion(int map, long rows) {}

    TablePacker(long[] rows, int mapsAsked) {
        this.rows = rows;
        total = Arrays.stream(rows).sum() + (long) TABLE_COST * rows.length;
        maps = (int) Math.max(1, Math.min(mapsAsked, total / MIN_MAP_COST));
    }

    int maps() {
        return maps;
    }

    long costPerMap() {
        return total / maps;
    }

    /** Whether it is worth splitting. */
    boolean isLarge(int table) {
        return maps > 1 && rows[table] > costPerMap() / 2;
    }

    /** The portions of each table. A map may be left with none. */
    List<List<Portion>> pack(Set<Integer> splittable) {
        List<List<Portion>> portions = Stream.<List<Portion>>generate(ArrayList::new)
                .limit(rows.length)
                .toList();
        long[] loads = new long[maps];
        PriorityQueue<Integer> leastLoaded = new PriorityQueue<>(
                Comparator.<Integer>comparingLong(map -> loads[map]).thenComparing(Comparator.naturalOrder()));
        IntStream.range(0, maps).forEach(leastLoaded::add);
        for (int table : largestFirst(rows)) {
            if (!splittable.contains(table)) {
                int map = leastLoaded.remove();
                portions.get(table).add(new Portion(map, rows[table]));
                loads[map] += rows[table] + TABLE_COST;
                leastLoaded.add(map);
            }
        }
        fill(loads, new ArrayDeque<>(new TreeSet<>(splittable)), portions);
        return portions;
    }

    /** Each map, from the fullest down, is raised to the mean of what remains for it and the later ones. */
    private void fill(long[] loads, Deque<Integer> tables, List<List<Portion>> portions) {
        long[] left = rows.clone();
        long remaining = Arrays.stream(loads).sum()
                + tables.stream().mapToLong(table -> rows[table]).sum();
        long smallest = costPerMap() / SMALLEST_CHUNK;
        int mapsLeft = maps;
        for (int map : largestFirst(loads)) {
            long level = mapsLeft == 1 ? Long.MAX_VALUE : remaining / mapsLeft;
            while (!tables.isEmpty() && level - loads[map] >= smallest) {
                int table = tables.element();
                long room = level - loads[map];
                long taken = left[table] - smallest < room ? left[table] : room;
                portions.get(table).add(new Portion(map, taken));
                loads[map] += taken;
                left[table] -= taken;
                if (left[table] == 0) {
                    tables.remove();
                }
            }
            remaining -= loads[map];
            mapsLeft--;
        }
    }

    private static List<Integer> largestFirst(long[] sizes) {
        return IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingLong(index -> -sizes[index]))
                .toList();
    }
}
