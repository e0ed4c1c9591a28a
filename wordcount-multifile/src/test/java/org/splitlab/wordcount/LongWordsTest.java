package org.splitlab.wordcount;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.testdata.NaiveWordCount;

class LongWordsTest {
    @TempDir
    Path directory;

    @Test
    void wordsThatShareALongPrefixAreSummedSortedAndPartitionedAsAnyOthers() throws Exception {
        List<String> words = new ArrayList<>(List.of("a", "m", "n", "é"));
        for (int length : new int[] {8190, 8191, 8192, 8193, 1_500_000}) {
            for (String end : List.of("", "a", "z", "é")) {
                words.add("m".repeat(length) + end);
            }
        }
        Counting counting = new Counting(directory);
        NaiveWordCount naive = new NaiveWordCount();
        for (int file = 0; file < 3; file++) {
            Collections.shuffle(words, new Random(file));
            String text = String.join(" ", words.subList(file, words.size()));
            counting.write("text" + file, text);
            naive.add(text);
        }

        assertThat(counting.lines("--maps=3").equals(naive.lines())).isTrue();
        counting.run("--maps=2", "--reducers=2");
        for (int reducer = 0; reducer < 2; reducer++) {
            int part = reducer;
            List<String> expected = naive.lines()
                    .lines()
                    .filter(line -> (new Text(line.substring(0, line.indexOf('\t'))).hashCode() & 1) == part)
                    .toList();
            assertThat(Files.readAllLines(counting.output.resolve("part-r-0000" + part))
                            .equals(expected))
                    .isTrue();
        }
    }
}
