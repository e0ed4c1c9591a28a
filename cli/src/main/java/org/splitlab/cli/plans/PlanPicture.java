package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.apache.commons.lang3.StringUtils;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.SplitRows;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.footers.RowGroup;
import org.splitlab.messages.Numbers;

/**
 * One plan: the input coloured by the map that reads it, and a bar for each map.
 *
 * @param tallest the size that a full bar stands for
 * @param grouping says how many maps share a bar, where there are too many for one each
 */
record PlanPicture(
        String format,
        String className,
        String maps,
        String tasks,
        List<String> warnings,
        String rowGroupNoun,
        List<Strip.Segment> rowGroups,
        List<Strip.Segment> splits,
        List<Bar> bars,
        String tallest,
        String grouping) {
    private static final int COLOURS = 8;
    private static final int MOST_BARS = 200;
    private static final int LONGEST_DETAIL = 300;

    record Bar(String height, Strip.Look look) {}

    private record Range(long start, long length, int map) {}

    static PlanPicture of(Plan plan, InputPicture input, long total) {
        Unit unit = plan.format().unit();
        String noun = plan.format().taskNoun();
        int idle = plan.idleMaps();
        long largest = plan.splits().stream().mapToLong(Split::size).max().orElse(0);
        int perBar = (plan.maps() - 1) / MOST_BARS + 1;
        List<Bar> bars = new ArrayList<>();
        for (int first = 0; first < plan.maps(); first += perBar) {
            bars.add(bar(plan, first, Math.min(plan.maps(), first + perBar), largest));
        }
        Strip strip = new Strip(
                "part", unit, total + (unit == Unit.ROWS ? plan.coverage().readTwice() : 0));
        for (Range range : ranges(plan, input)) {
            strip.add(range.start, range.length, () -> look(plan, range.map));
        }
        return new PlanPicture(
                plan.format().label(),
                FormatNames.shortClassName(plan.format()),
                Numbers.count(plan.maps(), noun) + (idle == 0 ? "" : ", " + Numbers.grouped(idle) + " idle"),
                noun + "s",
                Warnings.of(plan.coverage(), unit),
                plan.rows().map(rows -> rows.kind().rowGroupNoun()).orElse(""),
                plan.rows()
                        .map(rows -> rowGroups(plan, rows.kind().rowGroupNoun(), input, total))
                        .orElse(List.of()),
                strip.segments(),
                bars,
                unit.show(largest),
                perBar == 1 ? "" : "Each bar is the largest of " + Numbers.count(perBar, noun) + ".");
    }

    /** What each map reads, in the order of the input, with neighbouring chunks of one map joined. */
    private static List<Range> ranges(Plan plan, InputPicture input) {
        List<Range> chunks = new ArrayList<>();
        long rows = 0;
        for (int map = 0; map < plan.maps(); map++) {
            Split split = plan.splits().get(map);
            for (SplitChunk chunk : split.chunks()) {
                chunks.add(new Range(input.startOf(chunk), chunk.length(), map));
            }
            if (split.chunks().isEmpty()) {
                chunks.add(new Range(rows, split.size(), map));
                rows += split.size();
            }
        }
        chunks.sort(Comparator.comparingLong(Range::start));
        List<Range> joined = new ArrayList<>();
        for (Range chunk : chunks) {
            Range last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && last.map == chunk.map && last.start + last.length == chunk.start) {
                joined.set(joined.size() - 1, new Range(last.start, last.length + chunk.length, last.map));
            } else if (last == null || last.start != chunk.start || last.length < chunk.length) {
                joined.add(chunk);
            }
        }
        return joined;
    }

    /** Each row group or stripe where it lies, in the colour of the map that reads it. */
    private static List<Strip.Segment> rowGroups(Plan plan, String noun, InputPicture input, long total) {
        record Read(long start, RowGroup group, int map) {}
        List<Read> all = new ArrayList<>();
        for (int map = 0; map < plan.maps(); map++) {
            Split split = plan.splits().get(map);
            SplitRows rows = split.rows();
            for (SplitRows.Taken taken : rows == null ? List.<SplitRows.Taken>of() : rows.taken()) {
                all.add(new Read(input.startOf(taken.file()) + taken.group().offset(), taken.group(), map));
            }
        }
        all.sort(Comparator.comparingLong(Read::start));
        Strip strip = new Strip(noun, Unit.BYTES, total);
        for (Read read : all) {
            strip.add(read.start, read.group.length(), () -> {
                String rows = Numbers.count(read.group.rows(), "row");
                String tip = rows + " in " + Unit.BYTES.show(read.group.length()) + "\n" + title(plan) + " "
                        + Numbers.grouped(read.map + 1) + " reads this " + noun;
                return new Strip.Look("c" + read.map % COLOURS, rows, tip, read.map + 1);
            });
        }
        return strip.segments();
    }

    private static Bar bar(Plan plan, int first, int end, long largest) {
        LongSummaryStatistics sizes = plan.splits().subList(first, end).stream()
                .mapToLong(Split::size)
                .summaryStatistics();
        String height = Strip.percent((double) sizes.getMax() / Math.max(1, largest));
        if (end - first == 1) {
            return new Bar(height, look(plan, first));
        }
        Unit unit = plan.format().unit();
        String tip = title(plan) + "s " + Numbers.grouped(first + 1) + " to " + Numbers.grouped(end) + "\n"
                + unit.show(sizes.getMin()) + " to " + unit.show(sizes.getMax()) + " each";
        return new Bar(height, new Strip.Look("group", "", tip, 0));
    }

    private static String title(Plan plan) {
        return StringUtils.capitalize(plan.format().taskNoun());
    }

    private static Strip.Look look(Plan plan, int map) {
        Split split = plan.splits().get(map);
        StringBuilder tip = new StringBuilder(title(plan) + " " + Numbers.grouped(map + 1) + ": ")
                .append(plan.format().unit().show(split.size()));
        if (!split.pass().isEmpty()) {
            tip.append(", from the ").append(split.pass()).append(" pass");
        }
        if (split.rows() != null) {
            tip.append('\n').append(RowGroupText.of(split));
        }
        if (split.chunks().isEmpty()) {
            tip.append('\n')
                    .append(
                            split.detail(),
                            0,
                            Math.min(LONGEST_DETAIL, split.detail().length()));
        } else {
            SplitChunk first = split.chunks().get(0);
            tip.append('\n').append(InputPicture.name(first.file()));
            tip.append(first.offset() == 0 ? "" : " from byte " + Numbers.grouped(first.offset()));
            tip.append(
                    split.chunks().size() == 1
                            ? ""
                            : "\nand " + Numbers.count(split.chunks().size() - 1, "more chunk"));
        }
        if (!split.hosts().isEmpty()) {
            tip.append("\nPrefers to run on ").append(Report.firstFew(split.hosts(), InputPicture::brief));
        }
        String style = split.size() == 0 || split.isIdle() ? "idle" : "c" + map % COLOURS;
        return new Strip.Look(style, Numbers.grouped(map + 1), tip.toString(), map + 1);
    }
}
