package org.splitlab.dbimport.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TablePackerTest {
    @Test
    void eachRowGoesToOneMapAndNoMapHasFarMoreThanItMust() {
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            long[] rows = random.doubles(1 + random.nextInt(40))
                    .mapToLong(size -> (long) Math.pow(10, 8 * size * size) - 1)
                    .toArray();
            int asked = 1 + random.nextInt(30);
            TablePacker packer = new TablePacker(rows, asked);
            Set<Integer> splittable = IntStream.range(0, rows.length)
                    .filter(table -> packer.isLarge(table) && random.nextInt(5) > 0)
                    .boxed()
                    .collect(Collectors.toSet());

            List<List<TablePacker.Portion>> portions = packer.pack(splittable);

            long[] loads = new long[asked];
            long largestWhole = 0;
            for (int table = 0; table < rows.length; table++) {
                List<TablePacker.Portion> ofTable = portions.get(table);
                assertThat(ofTable.stream().mapToLong(TablePacker.Portion::rows).sum())
                        .isEqualTo(rows[table]);
                ofTable.forEach(portion -> loads[portion.map()] += portion.rows());
                if (splittable.contains(table)) {
                    assertThat(ofTable).allMatch(portion -> portion.rows() > 0);
                } else {
                    assertThat(ofTable).hasSize(1);
                    largestWhole = Math.max(largestWhole, rows[table]);
                }
            }
            assertThat(Arrays.stream(loads).max().orElseThrow())
                    .isLessThanOrEqualTo(packer.costPerMap() * 11 / 10 + largestWhole);
        }
    }
}
