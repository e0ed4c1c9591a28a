package org.splitlab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.WritableComparator;
import org.junit.jupiter.api.Test;

class WordOffsetTest {
    @Provide
    Arbitrary<WordOffset> keys() {
        return Combinators.combine(
                        Arbitraries.of(
                                "", "x/a.txt", "y/a.txt", "x/a", "x/é", "x/\uffee", "x/😀", "x/" + "a".repeat(200)),
                        Arbitraries.of(0L, 1L, 255L, 1L << 31, 1L << 40))
                .as(WordOffset::new);
    }

    @Property(seed = "7")
    void bytesAndObjectsAgree(@ForAll("keys") WordOffset left, @ForAll("keys") WordOffset right) throws IOException {
        DataOutputBuffer bytes = new DataOutputBuffer();
        left.write(bytes);
        int middle = bytes.getLength();
        right.write(bytes);
        WordOffset copy = new WordOffset();
        copy.readFields(new DataInputStream(new ByteArrayInputStream(bytes.getData())));

        int raw = WritableComparator.get(WordOffset.class)
                .compare(bytes.getData(), 0, middle, bytes.getData(), middle, bytes.getLength() - middle);

        assertThat(Integer.signum(raw)).isEqualTo(Integer.signum(left.compareTo(right)));
        assertThat(left.equals(right)).isEqualTo(raw == 0);
        assertThat(copy).isEqualTo(left).hasSameHashCodeAs(left);
    }

    @Test
    void filesOfOneNameInTwoDirectoriesDiffer() {
        assertThat(new WordOffset("x/a.txt", 9))
                .isLessThan(new WordOffset("y/a.txt", 0))
                .doesNotHaveSameHashCodeAs(new WordOffset("y/a.txt", 9));
        assertThat(WritableComparator.get(WordOffset.class)).isInstanceOf(WordOffset.RawComparator.class);
    }

    @Test
    void printsAsTwoColumnsWhateverTheName() {
        assertThat(new WordOffset("file:/a\tb", 12)).hasToString("file:/a\\tb\t12");
    }
}
