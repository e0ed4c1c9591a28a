package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class NormalFormTest {
    @Provide
    Arbitrary<String> longWords() {
        Arbitrary<String> marks = Arbitraries.of(
                "\u0301",
                "\u0300",
                "\u0323",
                "\u0334",
                "\u0345",
                "\u0344",
                "\u05b0",
                "\u0f73",
                "\uff9e",
                "\u093e",
                "\ud834\udd65");
        Arbitrary<String> letters = Arbitraries.of("a", "E", "İ", "é", "ﬁ", "ｶ", "한", "\u1112", "\u1161", "𝐀", "1");
        return Arbitraries.oneOf(marks, marks, letters)
                .list()
                .ofMinSize(260)
                .ofMaxSize(700)
                .map(parts -> "İ" + String.join("", parts));
    }

    @Property(tries = 200, seed = "1")
    void aLongWordComesOutAsTheJdkHasIt(@ForAll("longWords") String word) {
        assertThat(normal(word))
                .isEqualTo(Normalizer.normalize(word, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT));
    }

    /** The JDK alone takes quadratic time over each. */
    @Test
    void millionsOfMarksSigmasAndDottedIsAreNoTrouble() {
        int many = 1_000_000;

        assertThat(normal("a" + "\u0301\u0316".repeat(many))
                        .equals("á" + "\u0316".repeat(many) + "\u0301".repeat(many - 1)))
                .isTrue();
        assertThat(normal("Σ".repeat(many) + "1").equals("σ".repeat(many - 1) + "ς1"))
                .isTrue();
        assertThat(normal("İ".repeat(many)).equals("i\u0307".repeat(many))).isTrue();
    }

    private static String normal(String word) {
        return new String(new NormalForm().of(word), UTF_8);
    }
}
