package org.splitlab.baselines.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.baselines.output.RecordTable.Change;
import org.splitlab.baselines.output.RecordTable.Difference;

class RecordTableTest {
    private static Map<String, String> table(Stream<String> records) {
        RecordTable table = new RecordTable();
        records.forEach(record -> table.add(record.hashCode(), record));
        return table.save();
    }

    @Test
    void namesEachOfAFewChangesInAMillionRecords() {
        Map<String, String> before = table(IntStream.range(0, 1_000_000).mapToObj(i -> "k" + i));
        Map<String, String> now = table(IntStream.range(3, 1_000_002).mapToObj(i -> "k" + i));

        Difference difference = RecordTable.between(before, now);

        assertThat(difference.isComplete()).isTrue();
        assertThat(difference.changes())
                .containsExactly(
                        new Change("k0", -1),
                        new Change("k1", -1),
                        new Change("k1000000", 1),
                        new Change("k1000001", 1),
                        new Change("k2", -1));
        assertThat(before).hasSizeLessThan(160);
    }

    @Test
    void countsRepeatedRecords() {
        Difference difference = RecordTable.between(
                table(Stream.of("", "語", "語", "語", "same")), table(Stream.of("same", "語", "new", "new")));

        assertThat(difference)
                .isEqualTo(
                        new Difference(List.of(new Change("", -1), new Change("new", 2), new Change("語", -2)), true));
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 300, 2000, 20_000})
    void givesTrueExamplesOfMoreChangesThanItCanList(int changed) {
        Difference difference = RecordTable.between(
                table(IntStream.range(0, 20_000).mapToObj(i -> (i < changed ? "old" : "same") + i)),
                table(IntStream.range(0, 20_000).mapToObj(i -> (i < changed ? "new" : "same") + i)));

        assertThat(difference.isComplete()).isFalse();
        assertThat(difference.changes())
                .extracting(change -> change.text().replaceAll("\\d", "") + change.times())
                .containsOnly("old-1", "new1");
    }
}
