package org.splitlab.mapcounts.advice;

import static org.splitlab.formats.files.SplitPlan.MapCount.MAX_WORK_PER_MAP;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.files.packing.Slots;
import org.splitlab.formats.files.packing.Work;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.footers.Footer;

/**
 * The number of maps to aim for, by the rule of {@code combine-balanced}.
 *
 * @param input a table, or files of one kind
 * @param work in bytes of plain text
 * @param indivisibleWork the most that one map must take, whatever the settings: a file, or a row group
 * @param tooLarge the files that hold the job up for that reason, the largest first
 * @param guessedRowGroups how many the files are taken to have, where they have no footer to read; else 0
 */
public record Target(
        Source input,
        Slots slots,
        int maps,
        long work,
        double indivisibleWork,
        List<LocatedFileStatus> tooLarge,
        long guessedRowGroups) {
    /** Each map is a connection and a query, and a database bears far fewer of those than a cluster has slots. */
    public static final int MOST_MAPS_OF_A_TABLE = 16;

    /** A map is long if it has this many times the work that it should. */
    static final double NEARLY_TWICE = 1.8;

    static Target of(Source input, Slots slots, Costs costs) throws IOException {
        if (!(input instanceof FileSource files)) {
            Work work = new Work();
            work.add(Costs.ofRows(input.size()), true);
            int maps = Math.min(MOST_MAPS_OF_A_TABLE, work.maps(slots.count()).maps());
            return new Target(input, slots, Math.max(1, maps), work.total(), 0, List.of(), 0);
        }
        record Heavy(LocatedFileStatus file, double workOfAPart) {}
        List<Heavy> heavy = new ArrayList<>();
        Work work = new Work();
        double indivisible = 0;
        long allParts = 0;
        for (LocatedFileStatus file : files.files()) {
            if (file.getLen() == 0) {
                continue;
            }
            double cost = costs.of(file, file.getLen());
            long parts = costs.indivisibleParts(files.listing(), file);
            if (parts == 0) {
                work.add(cost, true);
                continue;
            }
            allParts += parts;
            for (long part = 0; part < parts; part++) {
                work.add(cost / parts, false);
            }
            indivisible = Math.max(indivisible, cost / parts);
            if (cost / parts > MAX_WORK_PER_MAP) {
                heavy.add(new Heavy(file, cost / parts));
            }
        }
        Work ifSplittable = new Work();
        ifSplittable.add((double) work.total(), true);
        double share = (double) work.total() / ifSplittable.maps(slots.count()).maps();
        List<LocatedFileStatus> tooLarge = heavy.stream()
                .filter(each -> each.workOfAPart >= NEARLY_TWICE * share)
                .sorted(Comparator.comparingDouble(each -> -each.workOfAPart))
                .map(Heavy::file)
                .toList();
        long guessed = !files.runnable() && files.kinds().get(0).hasFooter() ? allParts : 0;
        return new Target(
                input,
                slots,
                Math.max(1, work.maps(slots.count()).maps()),
                work.total(),
                indivisible,
                tooLarge,
                guessed);
    }

    /** For a number of maps that the user chose. Only the files that stand in its way are too large. */
    Target at(int wanted, Costs costs) {
        double limit = Math.max(NEARLY_TWICE * work / wanted, Diagnosis.SHORT_WORK);
        List<LocatedFileStatus> inTheWay = tooLarge;
        if (input instanceof FileSource files && !files.kinds().get(0).hasFooter()) {
            inTheWay = files.files().stream()
                    .filter(file -> costs.of(file, file.getLen()) >= limit
                            && costs.indivisibleParts(files.listing(), file) == 1)
                    .sorted(Comparator.comparingLong(file -> -file.getLen()))
                    .toList();
        }
        return new Target(input, slots, wanted, work, indivisibleWork, inTheWay, guessedRowGroups);
    }

    Target asUberJob() {
        Slots applicationMaster = new Slots(1, "the application master of an uber job");
        return new Target(input, applicationMaster, 1, work, indivisibleWork, List.of(), guessedRowGroups);
    }

    /** Whether so many maps, or the number to aim for, would be judged otherwise if the row groups were known. */
    public boolean restsOnGuessedRowGroups(int planned) {
        return guessedRowGroups > 0
                && (planned > guessedRowGroups
                        || input.files().stream().anyMatch(file -> file.getLen() > Costs.LEAST_ROW_GROUP));
    }

    /** The files whose footers can't be read. */
    public long damagedFiles() {
        return input instanceof FileSource files
                ? files.files().stream()
                        .filter(file -> files.listing().footers().of(file).orElse(null) instanceof Footer.Unreadable)
                        .count()
                : 0;
    }

    /** An even share of the work. */
    double share() {
        return (double) work / maps;
    }

    /** Whether a plan of so many maps might not fit in the heap beside the one that was diagnosed. */
    public boolean isTooLargeToPlan() {
        return maps() > Limits.SPLITS / 2;
    }
}
