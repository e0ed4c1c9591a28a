package org.splitlab.mapcounts.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.scenario;
import static org.splitlab.mapcounts.Sources.simulated;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.formats.InputException;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.messages.UsageException;

/** Damages good input at random. Each result must plan, or be refused in our own words. */
@Timeout(120)
class ParserFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 500);
    private static final List<String> FRAGMENTS = List.of(
            "0",
            "-1",
            "9223372036854775807",
            "99999999999999999999",
            "1e9",
            "t",
            "x",
            ",",
            ".",
            ":",
            ": ",
            " ",
            "\t",
            "\n",
            "\r",
            "\n  - ",
            "[",
            "]",
            "{",
            "}",
            "&a ",
            "*a",
            "<<: ",
            "!!java.io.File ",
            "? ",
            "|",
            "\"",
            "\"\\U",
            "'",
            "#",
            "%",
            "---\n",
            "/",
            "//",
            "..",
            "://",
            "\0",
            "\ufeff",
            "\u2028",
            "é",
            "\ud83d\ude00",
            " K",
            "d",
            "_");

    @TempDir
    Path directory;

    private final Random random = new Random(6);

    private interface Opening {
        Source open(byte[] input) throws IOException;
    }

    @Test
    void files() throws IOException {
        fuzz("3x10k,1x1.5g.gz,2x0", ROUNDS, input -> simulated(new String(input, UTF_8)));
    }

    @Test
    void listings() throws IOException {
        Opening listing = input ->
                new SavedListing(Files.write(directory.resolve("ls.txt"), input), ClusterSpec.DEFAULT).open(conf());
        fuzz(SavedListingTest.LISTING, ROUNDS, listing);
        // Hadoop's old TextInputFormat throws on a missing block, as it would on the cluster.
        String fsck = AdminListingsTest.FSCK.replace("MISSING!", "repl=1 [/rack/10.0.0.3:9866]");
        for (String good : List.of(fsck, AdminListingsTest.OIV, AdminListingsTest.S3)) {
            fuzz(good, ROUNDS / 10, listing);
        }
    }

    @Test
    void scenarios() throws IOException {
        fuzz(ScenarioTest.SCENARIO, ROUNDS, input -> scenario(Files.write(directory.resolve("s.yaml"), input)));
    }

    private void fuzz(String good, int rounds, Opening opening) throws IOException {
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] input = damaged(good);
            try {
                Source source = opening.open(input);
                assertThat(Comparison.plan(source, Formats.choose(source, List.of(), conf()), conf(), plan -> {})
                                .rows())
                        .allSatisfy(row -> assertThat(row.error()).isNull());
            } catch (InputException | UsageException e) {
                assertThat(e.getMessage()).as(new String(input, UTF_8)).doesNotContain("Exception", "\tat ");
                refused++;
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(new String(input, UTF_8), e);
            }
        }
        assertThat(refused).isStrictlyBetween(0, rounds);
    }

    private byte[] damaged(String good) {
        StringBuilder text = new StringBuilder(good);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int start = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), start + random.nextInt(random.nextBoolean() ? 2 : 12));
            String fragment = FRAGMENTS.get(random.nextInt(FRAGMENTS.size()));
            text.replace(
                    start,
                    end,
                    switch (random.nextInt(8)) {
                        case 0 -> "";
                        case 1 -> fragment.repeat(5000);
                        default -> fragment;
                    });
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        if (bytes.length > 0 && random.nextInt(20) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }
}
