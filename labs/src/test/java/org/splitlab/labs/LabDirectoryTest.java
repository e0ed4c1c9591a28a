package org.splitlab.labs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.labs.Mark.Verdict.BLANK;
import static org.splitlab.labs.Mark.Verdict.RIGHT;
import static org.splitlab.labs.Mark.Verdict.UNCLEAR;
import static org.splitlab.labs.Mark.Verdict.WRONG;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.labs.course.Lab;
import org.splitlab.labs.course.Question;

class LabDirectoryTest {
    @TempDir
    Path temp;

    private static Marking marked(LabDirectory directory) throws Exception {
        return Marking.of(directory, explanation -> List.of());
    }

    /** Worked out from the handouts' rules alone. Directories in format 1 depend on these, so they may never change. */
    @ParameterizedTest
    @CsvSource({
        "blocks,      7 7 70 27 7 22 4",
        "goal-size,   9 15 9 18 12 7",
        "compression, 1 6 1 6 1020 5",
        "small-files, 36 1 35 8 7 24",
        "racks,       1 5 1 7 8 8",
        "database,    132 8 893 5 73 128",
        "own-format,  4 15 6 3 1"
    })
    void theHandoutsRulesGiveThePlannersAnswers(String lab, String answers) throws Exception {
        Files.writeString(temp.resolve("lab.properties"), "format=1\nlab=" + lab + "\nseed=7\n");
        StringBuilder sheet = new StringBuilder();
        int number = 0;
        for (String answer : answers.split(" ", -1)) {
            sheet.append(++number + ": " + answer + "\n");
        }
        Files.writeString(temp.resolve("answers.txt"), sheet);

        assertThat(marked(LabDirectory.open(temp)).marks())
                .hasSize(number)
                .allSatisfy(mark -> assertThat(mark.verdict()).as("%s", mark).isEqualTo(RIGHT));
    }

    @ParameterizedTest
    @EnumSource
    void eachSeedGivesOtherNumbers(Lab lab) throws IOException {
        Set<String> seen = new HashSet<>();
        for (String seed : List.of("1", "2", "3", "ada", "1")) {
            var worksheet = lab.prepare(seed, Files.createTempDirectory(temp, "seed"));
            seen.add(worksheet.introduction()
                    + worksheet.questions().stream().map(Question::text).toList());
        }

        assertThat(seen).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void answersMayBeSavedWithABom(Charset charset) throws Exception {
        LabDirectory directory = LabDirectory.start(Lab.BLOCKS, "7", temp);
        Files.writeString(directory.answers(), "\ufeff1: 7\r\n2: 8\r\n3: 70\r\n3: 71\r\n4: 27\r\n4: 27 maps", charset);

        assertThat(marked(directory).marks())
                .extracting(Mark::verdict)
                .containsExactly(RIGHT, WRONG, UNCLEAR, RIGHT, BLANK, BLANK, BLANK);
    }

    @Test
    void neitherARemarkInLatin1NorLostDataChangesAMark() throws Exception {
        LabDirectory directory = LabDirectory.start(Lab.BLOCKS, "7", temp.resolve("a lab; 100%"));
        Files.writeString(directory.answers(), "# Zoë\n7: 4 tâches\n", ISO_8859_1);
        FileUtils.deleteDirectory(directory.path().resolve("data").toFile());

        assertThat(marked(LabDirectory.open(directory.path())).right()).isEqualTo(1);
    }

    @Test
    void startingAgainKeepsTheAnswers() throws IOException {
        LabDirectory directory = LabDirectory.start(Lab.RACKS, "7", temp);
        Files.writeString(directory.answers(), "1: 1");

        assertThatThrownBy(() -> LabDirectory.start(Lab.RACKS, "7", temp)).hasMessageContaining("already exists");
        assertThat(directory.answers()).hasContent("1: 1");
    }

    @ParameterizedTest
    @CsvSource({"'format=2\nlab=joins', newer splitlab", "'format=1\nlab=blocks\nseed=\\u12', damaged", "'', damaged"})
    void aDirectoryThatCannotBeReadSaysWhy(String identity, String message) throws IOException {
        Files.writeString(temp.resolve("lab.properties"), identity);

        assertThatThrownBy(() -> LabDirectory.open(temp)).hasMessageContaining(message);
    }
}
