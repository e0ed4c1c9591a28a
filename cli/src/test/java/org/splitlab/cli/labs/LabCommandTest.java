package org.splitlab.cli.labs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.splitlab.cli.Run;

class LabCommandTest {
    @TempDir
    Path directory;

    static List<String> labs() {
        return Run.of("lab", "list", "--json").succeeded().json().get("labs").findValuesAsText("name");
    }

    @Test
    void thereAreSevenLabs() {
        assertThat(labs())
                .containsExactly(
                        "blocks", "goal-size", "compression", "small-files", "racks", "database", "own-format");
    }

    /** The commands of own-format need a built jar, so .ci/checks/own-format.sh runs them. */
    static Stream<String> labsWithoutCode() {
        return labs().stream().filter(lab -> !lab.equals("own-format"));
    }

    @ParameterizedTest
    @MethodSource("labsWithoutCode")
    void theHandoutsCommandsWorkAndAgreeWithTheMarker(String lab) throws IOException {
        Run.of("lab", "start", lab, directory, "--seed", "ada").succeeded();
        String handout = Files.readString(directory.resolve("README.md"));
        JsonNode questions = Run.of("lab", "check", "--json", directory).json().at("/folders/0/questions");

        List<String> blocks = found("(?s)```sh\n(.*?)\n```", handout);
        assertThat(blocks).hasSize(questions.size());
        for (int i = 0; i < blocks.size(); i++) {
            checkCommands(blocks.get(i).lines().toList(), questions.get(i));
        }
        assertThat(found("`(splitlab \\w+ (?:--|\\./)[^`]+)`", handout))
                .isNotEmpty()
                .allSatisfy(this::run);
    }

    private void checkCommands(List<String> commands, JsonNode question) {
        JsonNode first = run(commands.get(0));
        if (commands.get(0).startsWith("splitlab locate")) {
            assertThat(directory.resolve(commands.get(1).substring("cat ".length())))
                    .content()
                    .contains("\t" + question.get("expected").asText().replace(" bytes", "\t"));
            return;
        }
        assertThat(question.get("working"))
                .startsWith(first.get("steps").valueStream().toArray(JsonNode[]::new));
        assertThat(question.get("expected").asText())
                .as(commands.get(0))
                .isEqualTo(figure(question.get("question").asText(), first));
        for (String job : commands.subList(1, commands.size())) {
            JsonNode ran = run(job).at("/formats/0");
            assertThat(ran.get("launchedMaps")).isEqualTo(first.get("maps"));
            assertThat(ran.get("correct").asBoolean()).isEqualTo(!job.contains("courier"));
        }
    }

    /** What a student reads off the plan to answer this question. */
    private static String figure(String question, JsonNode plan) {
        long largest = plan.get("largest").asLong();
        Matcher pass = Pattern.compile("the (node|rack) pass").matcher(question);
        if (pass.find()) {
            return Integer.toString(Collections.frequency(plan.get("splits").findValuesAsText("pass"), pass.group(1)));
        } else if (question.endsWith("in MiB?")) {
            return (largest >> 20) + " MiB";
        } else if (question.endsWith("in KiB?")) {
            return (largest >> 10) + " KiB";
        } else if (question.endsWith("no map read?")) {
            return plan.get("leftOut").asText();
        } else if (question.endsWith("map read?")) {
            return Long.toString(largest);
        }
        return plan.get(question.endsWith("no row at all?") ? "emptyMaps" : "maps")
                .asText();
    }

    @Test
    void aWrongAnswerIsExplainedAndABlankIsNotGivenAway() throws IOException {
        Run.of("lab", "start", 1, directory, "--seed", 7).succeeded();
        Files.writeString(directory.resolve("answers.txt"), "1: seven\n2: 8 \u001b[2J\n3: 64\n");

        Run check = Run.of("lab", "check", directory);

        assertThat(check.exitCode()).isEqualTo(1);
        assertThat(check.out())
                .contains("1. Right", "3. Wrong: you wrote '64', and it is 70 MiB.", "454 MiB = 6 x 64 MiB + 70 MiB")
                .contains("4. Not answered yet.\n5.", "1 of 7 right.")
                .doesNotContain("\u001b");
    }

    @Test
    void anInstructorGetsEveryDirectoryThoughOneIsMissing() throws IOException {
        Path ada = directory.resolve("ada");
        Run.of("lab", "start", "racks", ada, "--seed", 7).succeeded();
        Files.writeString(ada.resolve("answers.txt"), "1: 1\n2: 5\n3: 1\n4: 7\n5: 8\n6: 8\n");
        Run.of("lab", "check", ada).succeeded();

        Run check = Run.of("lab", "check", "--json", directory.resolve("bob"), ada);

        assertThat(check.exitCode()).isEqualTo(1);
        assertThat(check.json().at("/folders/0/error").asText()).contains("bob doesn't exist");
        assertThat(check.json().at("/folders/1/right").asInt()).isEqualTo(6);
    }

    @Test
    void aSeedThatTwoStudentsOfOneLabShareIsReported() {
        Path ada = directory.resolve("ada");
        Path bob = directory.resolve("bob");
        Path eve = directory.resolve("eve");
        Run.of("lab", "start", "racks", ada, "--seed", 7).succeeded();
        Run.of("lab", "start", "racks", bob, "--seed", 7).succeeded();
        Run.of("lab", "start", "blocks", eve, "--seed", 7).succeeded();

        assertThat(Run.of("lab", "check", ada, eve, bob).err())
                .contains("2 directories share the seed 7 of the lab racks", ada + ", " + bob + ".");
        assertThat(Run.of("lab", "check", "--json", ada, eve, bob).json().get("sharedSeeds"))
                .singleElement()
                .hasToString("{\"lab\":\"racks\",\"seed\":\"7\",\"folders\":[\"" + ada + "\",\"" + bob + "\"]}");
        JsonNode unshared =
                Run.of("lab", "check", "--json", ada, eve, ada.resolve(".")).json();
        assertThat(unshared.get("sharedSeeds")).isEmpty();
        assertThat(unshared.at("/folders/0").has("code")).isFalse();
    }

    @Test
    void aTimeLimitOfZeroIsWrongUsage() {
        assertThat(Run.of("lab", "check", "--run", "--time-limit", 0, directory).exitCode())
                .isEqualTo(2);
    }

    @Test
    void anUnknownLabIsWrongUsage() {
        Run start = Run.of("lab", "start", "joins", directory);

        assertThat(start.exitCode()).isEqualTo(2);
        assertThat(start.err()).contains("blocks, goal-size");
    }

    /** As if typed in the lab's directory. */
    private JsonNode run(String command) {
        Stream<String> words = Stream.of((command + " --json").split(" ")).skip(1);
        return Run.of(words.map(word -> word.replace("./", directory + "/")).toArray())
                .succeeded()
                .json();
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
