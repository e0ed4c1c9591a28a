package org.splitlab.labs.answers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerSheetTest {
    private static final int QUESTIONS = 6;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2: 15",
                "2:15",
                " 2 : 15 ",
                "2. 15",
                "2) 15",
                "(2) 15",
                "2 = 15",
                "2 - 15",
                "2\t15",
                "Q2: 15",
                "q2 15",
                "Question 2: 15",
                "- 2: 15",
                "2:\n15",
                "2: \r\n\r\n  15\r\n",
                "2: \n2: 15",
                "2: 15\n2: 15",
                "２：１５",
                "2:\u00a015"
            })
    void anAnswerIsFoundHoweverItIsNumbered(String text) {
        AnswerSheet sheet = AnswerSheet.parse("# 1: 3\n" + text, QUESTIONS);

        assertThat(sheet.answersTo(2)).containsExactly("15");
        assertThat(sheet.answersTo(1)).isEmpty();
        assertThat(sheet.notices()).isEmpty();
    }

    @Test
    void aFractionUnderItsLabelIsNoNewLabel() {
        assertThat(AnswerSheet.parse("3:\n1.5 GiB", QUESTIONS).answersTo(3)).containsExactly("1.5 GiB");
    }

    @Test
    void linesThatAreNotMarkedAreNamed() {
        AnswerSheet sheet = AnswerSheet.parse("Ada\n1: 4\n7: 9\n2: " + "9".repeat(2000), QUESTIONS);

        assertThat(sheet.notices())
                .extracting(notice -> notice.substring(0, 6))
                .containsExactly("Line 1", "Line 3", "Line 4");
        assertThat(sheet.answersTo(1)).containsExactly("4");
    }

    @Test
    void aWrongFileGivesAFewNotices() {
        assertThat(AnswerSheet.parse("an essay\n".repeat(5000), QUESTIONS).notices())
                .hasSize(11)
                .last()
                .asString()
                .contains("4990 more");
    }

    @Property(seed = "20270102", tries = 3000)
    void noTextBreaksTheParserOrHidesALaterAnswer(@ForAll("scribbles") String scribbles) {
        AnswerSheet sheet = AnswerSheet.parse(scribbles + "\n6: 987654", QUESTIONS);

        assertThat(sheet.answersTo(6)).contains("987654");
        IntStream.rangeClosed(1, QUESTIONS)
                .mapToObj(sheet::answersTo)
                .flatMap(List::stream)
                .flatMap(answer -> TypedNumber.in(answer).stream())
                .forEach(typed -> assertThat(typed.means(7 << 20, Scale.MIB) && typed.means(8 << 20, Scale.MIB))
                        .isFalse());
    }

    @Provide
    Arbitrary<String> scribbles() {
        Arbitrary<String> pieces = Arbitraries.of(
                "\n",
                "\r",
                "\n1:",
                "\n2.",
                "\nq3 ",
                "0",
                "7",
                "000",
                "9".repeat(300),
                ".",
                ",",
                "-",
                "=",
                "(",
                ")",
                "(".repeat(400),
                " ",
                "\t",
                "#",
                "k",
                "MiB",
                "bytes",
                "e9",
                "one",
                " or ",
                "٣",
                "½",
                "\u0000",
                "\ud800",
                "\ufdfa");
        return Arbitraries.frequencyOf(
                        Tuple.of(9, pieces), Tuple.of(1, Arbitraries.strings().ofMaxLength(8)))
                .list()
                .ofMaxSize(40)
                .map(list -> String.join("", list));
    }
}
