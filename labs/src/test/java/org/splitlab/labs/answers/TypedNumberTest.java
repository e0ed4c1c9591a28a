package org.splitlab.labs.answers;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNumberTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "12",
                "12 maps",
                "12maps",
                "12.",
                "12.0",
                "012",
                "twelve",
                "Twelve maps!",
                "\"12\"",
                "**12**",
                "(12)",
                "[12]",
                "I think 12?",
                "maps = 12",
                "11 + 1 = 12",
                "(1400 - 120) / 128 + 2 = 12",
                "12 (11 full, 1 short)",
                "12 because 1500/128 = 11.7",
                "12 # or 13",
                "12, one for each file",
                "12 = 11 + 1",
                "1500/128 -> 12"
            })
    void aCountIsReadAsItIsTyped(String answer) {
        TypedNumber typed = TypedNumber.in(answer).orElseThrow();

        assertThat(typed.means(12, Scale.COUNT)).isTrue();
        assertThat(typed.means(11, Scale.COUNT)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1536",
                "1,536",
                "1 536",
                "1536m",
                "1536 MB",
                "1536MiB",
                "1536 megabytes",
                "1.5g",
                "1,5 GB",
                "1610612736",
                "1,610,612,736 bytes",
                "1024 + 512 = 1536 MiB"
            })
    void aSizeMayBeInAnyUnit(String answer) {
        assertThat(TypedNumber.in(answer).orElseThrow().means(1536L << 20, Scale.MIB))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"12k, COUNT, 12", "-12, COUNT, 12", "12.4, COUNT, 12", "12 KiB, MIB, 12582912", "12 bytes, KIB, 12288"})
    void aNearMissIsWrong(String answer, Scale scale, long key) {
        assertThat(TypedNumber.in(answer).orElseThrow().means(key, scale)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?",
                "many",
                "11 or 12",
                "eleven or 12",
                "11-12",
                "11 + 1",
                "11, 12",
                "one hundred",
                "twenty-one",
                "11 = 12"
            })
    void whatIsOpenToDoubtIsNotGuessed(String answer) {
        assertThat(TypedNumber.in(answer)).isEmpty();
    }
}
