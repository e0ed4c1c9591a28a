package org.splitlab.cli.plans;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.Unit;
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
        List<String> warnings,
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
                Numbers.count(plan.maps(), "map"),
                Warnings.of(plan.coverage(), unit),
                strip.segments(),
                bars,
                unit.show(largest),
                perBar == 1 ? "" : "Each bar is the largest of " + Numbers.count(perBar, "map") + ".");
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

    private static Bar bar(Plan plan, int first, int end, long largest) {
        LongSummaryStatistics sizes = plan.splits().subList(first, end).stream()
                .mapToLong(Split::size)
                .summaryStatistics();
        String height = Strip.percent((double) sizes.getMax() / Math.max(1, largest));
        if (end - first == 1) {
            return new Bar(height, look(plan, first));
        }
        Unit unit = plan.format().unit();
        String tip = "Maps " + Numbers.grouped(first + 1) + " to " + Numbers.grouped(end) + "\n"
                + unit.show(sizes.getMin()) + " to " + unit.show(sizes.getMax()) + " each";
        return new Bar(height, new Strip.Look("group", "", tip, 0));
    }

    private static Strip.Look look(Plan plan, int map) {
        Split split = plan.splits().get(map);
        StringBuilder tip = new StringBuilder("Map " + Numbers.grouped(map + 1) + ": ")
                .append(plan.format().unit().show(split.size()));
        if (!split.pass().isEmpty()) {
            tip.append(", from the ").append(split.pass()).append(" pass");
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
        String style = split.size() == 0 ? "idle" : "c" + map % COLOURS;
        return new Strip.Look(style, Numbers.grouped(map + 1), tip.toString(), map + 1);
    }
}
