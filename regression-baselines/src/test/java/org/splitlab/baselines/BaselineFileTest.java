package org.splitlab.baselines;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.formats.InputException;

class BaselineFileTest {
    private static final JobConf CONF = new JobConf();
    private static final List<String> FRAGMENTS = List.of(
            "null",
            "{}",
            "[]",
            "[null]",
            "\"\"",
            "-1",
            "1.5",
            "1e999",
            "9".repeat(2000),
            "true",
            "\"",
            "\\",
            ",",
            "\0",
            "\\ud800",
            "[".repeat(5000));

    /** Written by the first release. It is never recorded again: every later release must open it as it is. */
    private static String frozen() throws IOException {
        try (InputStream in = BaselineFileTest.class.getResourceAsStream("version-1.json")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static Baseline parse(String text) throws IOException {
        return (Baseline) BaselineFile.parse(text.getBytes(UTF_8), "b.json", CONF);
    }

    @Test
    void opensVersionOne() throws IOException {
        Baseline baseline = parse(frozen());

        assertThat(baseline.source().paths()).containsExactly("words");
        assertThat(baseline.settings()).containsEntry("splitlab.input.slots", "2");
        assertThat(baseline.input().parts()).containsOnlyKeys("words/a.txt", "words/more/b.txt");
        assertThat(baseline.formats().get("combine-balanced").output().records())
                .isEqualTo(5);
        assertThat(baseline.formats().get("combine").plan().splits()).containsExactly("12 bytes: words/a.txt:0+12");
        assertThat(baseline.formats().get("text-old").plan()).isNull();
    }

    @Test
    void versionOnesDigestsStillMeanTheSame(@TempDir Path directory) throws Exception {
        Files.writeString(
                Files.createDirectories(directory.resolve("words/more")).resolve("b.txt"), "three one\n");
        Files.writeString(directory.resolve("words/a.txt"), "one two two\n");

        List<Finding> findings = new Checker(directory.resolve("b.json"), new JobConf(), share -> {}, notice -> {})
                .check(parse(frozen()), Login.AS_RECORDED);

        assertThat(findings).hasSize(7).noneMatch(Finding::differs);
    }

    @Test
    void takesTheFileAsWindowsSavesIt() throws IOException {
        String saved = "\uFEFF" + frozen().replace("\n", "\r\n");

        assertThat(parse(saved)).isEqualTo(parse(frozen()));
        assertThat(BaselineFile.parse(saved.getBytes(UTF_16LE), "b.json", CONF)).isEqualTo(parse(frozen()));
    }

    @Test
    void takesACommentAndTheCommaThatDeletingALineLeaves() throws IOException {
        String edited = "// Recorded before the upgrade.\n" + frozen().replace("\"version\": 1", "\"version\": 1,");

        assertThat(parse(edited)).isEqualTo(parse(frozen()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1 | "version": 3, "new": 1     | version 3, and this splitlab reads up to 2
            "version": 1 | "version": "one"           | "version" must be a whole number
            "version": 1 | "version": 1, "version": 1 | Duplicate field 'version'
            "version": 1 | "version": 1, "extra": 1   | "extra" is not a field
            "maps": 1    | "maps": "many"             | "formats.combine.plan.maps" is missing, or holds the wrong
            "maps": 1,   | ''                         | "formats.combine.plan.maps" is missing
            "maps": 1    | "maps": null               | "formats.combine.plan.maps" is missing
            "formats": { | <<<<<<< HEAD               | b.json, line 3: it is not valid JSON
            "combine":   | "cmobine":                 | There is no format 'cmobine'
            "about"      | "name"                     | b.json is not a baseline
            """)
    void namesTheFault(String sound, String faulty, String message) {
        assertThatThrownBy(() -> parse(frozen().replace(sound, faulty)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Property(seed = "5", tries = 2000)
    void damageIsRefusedInOneLineOrLeavesABaseline(@ForAll long seed) throws IOException {
        byte[] damaged = damage(frozen(), new Random(seed));
        Baseline baseline;
        try {
            baseline = (Baseline) BaselineFile.parse(damaged, "b.json", CONF);
        } catch (InputException refusal) {
            assertThat(refusal.getMessage())
                    .startsWith("b.json")
                    .hasSizeLessThan(400)
                    .doesNotContain("Exception", "jackson");
            return;
        }
        assertThat(baseline.source().options().values()).doesNotContainNull();
        assertThat(baseline.source().paths()).doesNotContainNull();
        assertThat(baseline.formats().values()).doesNotContainNull();
        assertThat(baseline.settings().values()).doesNotContainNull();
    }

    private static byte[] damage(String text, Random random) {
        int at = random.nextInt(text.length());
        String fragment = FRAGMENTS.get(random.nextInt(FRAGMENTS.size()));
        byte[] bytes = text.getBytes(UTF_8);
        return switch (random.nextInt(5)) {
            case 0 -> text.substring(0, at).getBytes(UTF_8);
            case 1 -> (text.substring(0, at) + fragment + text.substring(at)).getBytes(UTF_8);
            case 2 -> (text.substring(0, at) + text.substring(at).replaceFirst("\n.*", "")).getBytes(UTF_8);
            case 3 ->
                (text.substring(0, at)
                                + text.substring(at)
                                        .replaceFirst(
                                                "(: |\n +)(\"[^\"]*\"|\\d+|\\{[^{}]*}|\\[[^]]*])(?!:)",
                                                "$1" + Matcher.quoteReplacement(fragment)))
                        .getBytes(UTF_8);
            default -> {
                bytes[random.nextBoolean() ? at : at % 4] = (byte) random.nextInt(256);
                yield bytes;
            }
        };
    }
}
