package org.splitlab.dbimport.incremental;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.sql.Bound;

/**
 * What a directory has received so far. The names of the components are those in {@code position.json}.
 *
 * @param location the {@link DatabaseLocation} in the last run
 * @param chosenTypes the output's {@linkplain org.splitlab.dbimport.TableOutput#CHOSEN_TYPES types}, which the first run chose
 * @param start the value of the check column at which the first run was told to begin
 * @param lastValue the highest value of the check column so far
 * @param recentFrom the rows from this value up are read whole, and of the others only the keys
 * @param ranges in the order of their keys
 * @param firstPart the number in the target directory of this run's first part file
 * @param parts the names under which the job wrote this run's part files
 */
public record Position(
        int version,
        Definition definition,
        String location,
        Map<String, String> chosenTypes,
        @Nullable Value start,
        @Nullable Value lastValue,
        @Nullable Value recentFrom,
        List<Range> ranges,
        int firstPart,
        List<String> parts) {
    static final int VERSION = 1;

    /** A value as its text and JDBC type. The name of its SQL type isn't stored, since that would go into a query. */
    public record Value(String text, int jdbcType) {
        static Value of(Bound bound) {
            return new Value(bound.text(), bound.type());
        }

        Bound toBound() {
            return new Bound(text, jdbcType, "");
        }
    }

    /**
     * A range of keys, which ends where the next begins.
     *
     * @param from its first key; empty for the first range
     * @param run the run whose directory has its {@link ImportedRows}; 0 if there are none yet
     * @param file their number in that directory
     */
    public record Range(List<Value> from, int run, int file, long rows) {}

    /** Before the first run. */
    static Position initial(
            Definition definition, String location, Map<String, String> chosenTypes, @Nullable Value start) {
        List<Range> everything = List.of(new Range(List.of(), 0, 0, 0));
        return new Position(VERSION, definition, location, chosenTypes, start, null, null, everything, 0, List.of());
    }

    Position withParts(int first, List<String> names) {
        return new Position(
                VERSION, definition, location, chosenTypes, start, lastValue, recentFrom, ranges, first, names);
    }
}
