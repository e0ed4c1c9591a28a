package org.splitlab.cli.labs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.cli.Run;

/** Lab directories from the first release, with the answers that it gave. */
class Version1LabsTest {
    private static final Path STORED =
            Path.of("src/test/resources/version-1/labs").toAbsolutePath();

    @ParameterizedTest
    @ValueSource(strings = {"blocks", "goal-size", "compression", "small-files", "racks", "database"})
    void aSeedKeepsItsQuestionsAndAnswers(String lab) throws IOException {
        Run run = Run.of("lab", "check", "--json", STORED.resolve(lab));

        JsonNode questions = run.json().at("/folders/0/questions");
        assertThat(questions.findValuesAsText("verdict")).as(run.out()).containsOnly("right");
        assertThat(questions.findValuesAsText("question")).containsExactlyElementsOf(storedQuestions(lab));
    }

    /** Each is the comment above an answer, wrapped over as many lines as it needs. One word has changed since. */
    private static List<String> storedQuestions(String lab) throws IOException {
        String sheet = Files.readString(STORED.resolve(lab + "/answers.txt"))
                .replace("\n# ", " ")
                .replace("folder", "directory");
        return sheet.lines()
                .filter(line -> line.startsWith(" "))
                .map(String::strip)
                .toList();
    }

    @Test
    void theStoredDatabaseGivesTheHandoutsAnswer() {
        String url = "jdbc:h2:" + STORED.resolve("database/data/shop");

        Run run = Run.of("explain", "--json", "--connect", url, "--table", "orders", "-m", 6, "--format", "db-minmax");

        assertThat(run.succeeded().json().get("largest").asInt()).isEqualTo(728);
    }
}
