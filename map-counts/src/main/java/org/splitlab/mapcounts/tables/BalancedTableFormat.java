package org.splitlab.mapcounts.tables;

import static org.splitlab.mapcounts.Step.formula;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.number;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.TablePlan;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;

/** Our {@link BalancedDBInputFormat}. */
public final class BalancedTableFormat extends TableFormat {
    public BalancedTableFormat() {
        super("db-balanced", "org.splitlab.formats.jdbc.BalancedDBInputFormat", Setting.TABLE_MAPS, Setting.SPLIT_MODE);
    }

    @Override
    protected void setInput(Job job, Queries queries) {
        job.setInputFormatClass(BalancedDBInputFormat.class);
    }

    @Override
    protected List<InputSplit> getSplits(Job job) throws IOException {
        return new BalancedDBInputFormat<HashedRow>().getSplits(job);
    }

    @Override
    protected Explanation measure(Job job, Queries queries, long rows) throws IOException, SQLException {
        long started = System.nanoTime();
        TablePlan planned = TablePlanner.checkedPlan(job.getConfiguration());
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        List<RangeSplit> splits = planned.splits();
        List<Sql> ranges = splits.stream().map(RangeSplit::condition).toList();
        Plan plan = planOfRanges(
                ranges,
                i -> queries.source().select(splits.get(i).withoutSeek()).toString(),
                queries,
                time);
        List<Step> steps = new ArrayList<>();
        if (splits.size() > 1) {
            Value share = number(planned.rows() / planned.mapsAsked());
            steps.add(formula(
                    "target rows per map",
                    share,
                    "floor({COUNT(*)} / {requested maps})",
                    number(planned.rows()),
                    number(planned.mapsAsked())));
            steps.add(note("It splits by " + String.join(", ", planned.key()) + ": "
                    + planned.method().description() + "."));
            steps.add(note(
                    "The first and last splits are unbounded, and NULL keys go to the first map. No map is empty."));
        } else {
            steps.add(note("One map reads every row, so no bounds are needed."));
        }
        planned.notices().forEach(notice -> steps.add(note(notice)));
        return Explanation.of(plan, steps, List.of(), job.getConfiguration());
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        return List.of(SearchRange.exactly(Setting.TABLE_MAPS.at(wantedMaps)));
    }
}
