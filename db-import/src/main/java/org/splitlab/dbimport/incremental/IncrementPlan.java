package org.splitlab.dbimport.incremental;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.incremental.Position.Range;
import org.splitlab.dbimport.incremental.Position.Value;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.jobs.FinishedJob;

/** One run's splits, and the position that follows from it. */
public final class IncrementPlan {
    /** About how many of the rows with the highest check values are read whole in the next run. */
    private static final int RECENT_ROWS = 10_000;

    private final IncrementSource source;
    private final PositionDirectory directory;
    private final Position earlier;
    private final @Nullable Value lastValue;
    private final @Nullable Value recentFrom;
    private final List<Range> ranges;
    private final boolean keyHasText;
    private final OptionalLong storedRows;
    private final List<IncrementSplit> splits;
    private final List<String> notices = new ArrayList<>();

    /**
     * Puts the output's types into the session's configuration.
     *
     * @param writersEnded false if a transaction from before this run is still open
     */
    public IncrementPlan(Session session, TableOutput output, PositionDirectory directory, boolean writersEnded)
            throws SQLException, IOException {
        this.directory = directory;
        source = IncrementSource.of(session);
        earlier = new Continuation(source, output, notices).from(directory);
        keyHasText = source.keyHasText();
        CheckColumn check = source.check();

        Sql fromLast = check.compare(">=", earlier.lastValue());
        long newRows = source.count(fromLast);
        lastValue = newRows == 0 ? earlier.lastValue() : check.highest(fromLast);
        if (newRows == 0 && lastValue != null && source.isAppend()) {
            notices.add("No row has " + check.column().name() + " " + lastValue.text() + " or higher any more. If its"
                    + " values have started again, rows that reuse one are taken for imported: name a new directory.");
        }

        // What an open transaction writes must still count as recent when it commits.
        Value recent = writersEnded && newRows > 0
                ? check.nthHighest(RECENT_ROWS, check.compare(">=", earlier.recentFrom()), newRows + RECENT_ROWS)
                : null;
        recentFrom = recent == null ? earlier.recentFrom() : recent;

        RangePlanner planner = new RangePlanner(source, earlier.ranges());
        ranges = planner.ranges();
        storedRows =
                source.selected().isWholeStoredTable() ? OptionalLong.of(planner.rowsToRead()) : OptionalLong.empty();
        Sql recentRows = check.nullOr(">=", earlier.recentFrom());
        Sql wanted = isFirstRun() ? check.nullOr(source.isAppend() ? ">" : ">=", earlier.start()) : Sql.EMPTY;
        splits = planner.byMap(directory).stream()
                .map(ofMap -> new IncrementSplit(
                        ofMap, wanted, recentRows, source.selected().columnsHash()))
                .toList();
    }

    public List<? extends InputSplit> splits() {
        return splits;
    }

    /** Of how many rows the maps read at least the key, if the source is a whole table. */
    public OptionalLong storedRows() {
        return storedRows;
    }

    public List<String> notices() {
        return notices;
    }

    public ResolvedSelection source() {
        return source.selected();
    }

    /** Whether the files will hold every row of the source. */
    public boolean isEverything() {
        return isFirstRun() && earlier.start() == null;
    }

    private boolean isFirstRun() {
        return earlier.ranges().get(0).run() == 0;
    }

    /**
     * The position after the job, with no part files yet.
     *
     * @param output the job's directory
     */
    public Position after(FinishedJob job, Path output) throws IOException {
        Map<Path, Range> written = new HashMap<>();
        List<Range> after = new ArrayList<>(ranges);
        for (String note : job.notes(IncrementRecordReader.RANGES_NOTE)) {
            int index = Integer.parseInt(StringUtils.substringBefore(note, " "));
            long rows = Long.parseLong(StringUtils.substringAfter(note, " "));
            after.set(index, new Range(ranges.get(index).from(), directory.nextRun(), index, rows));
            written.put(new Path(output, ImportedRows.fileName(index)), ranges.get(index));
        }
        if (earlier.ranges().size() > 1 && keyHasText) {
            new KeyOrderCheck(directory, job.conf()).verify(earlier.ranges(), written);
        }
        return new Position(
                Position.VERSION,
                earlier.definition(),
                DatabaseLocation.of(job.conf()),
                earlier.chosenTypes(),
                earlier.start(),
                lastValue,
                recentFrom,
                after,
                0,
                List.of());
    }
}
