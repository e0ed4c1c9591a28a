package org.splitlab.mapcounts;

import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A plan's figures without its splits, so that a comparison need not hold on to any plan.
 *
 * @param median the lower of the two middle sizes where the number of maps is even
 * @param imbalance the largest split over the mean; 1 is perfectly even
 * @param mostChunks in any one split
 * @param idleMaps those whose split holds no row group or stripe; 0 where {@code rows} is unknown
 */
public record PlanSummary(
        int maps,
        long total,
        long smallest,
        long median,
        long largest,
        int emptyMaps,
        int mostChunks,
        double imbalance,
        OptionalDouble localShare,
        Coverage coverage,
        Duration planningTime,
        int idleMaps,
        Optional<SplitRows> rows) {

    public int workingMaps() {
        return maps - idleMaps;
    }

    public static PlanSummary of(Plan plan) {
        int maps = plan.maps();
        long[] sizes = new long[Math.max(1, maps)];
        long total = 0;
        int empty = 0;
        int mostChunks = 0;
        for (int i = 0; i < maps; i++) {
            sizes[i] = plan.splits().get(i).size();
            total += sizes[i];
            empty += sizes[i] == 0 ? 1 : 0;
            mostChunks = Math.max(mostChunks, plan.splits().get(i).chunks().size());
        }
        Arrays.sort(sizes);
        long largest = sizes[sizes.length - 1];
        return new PlanSummary(
                maps,
                total,
                sizes[0],
                sizes[(sizes.length - 1) / 2],
                largest,
                empty,
                mostChunks,
                total == 0 ? 1 : (double) largest * maps / total,
                plan.localShare(),
                plan.coverage(),
                plan.planningTime(),
                plan.idleMaps(),
                plan.rows());
    }
}
