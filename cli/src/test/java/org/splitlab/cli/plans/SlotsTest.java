package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.cli.Run;

class SlotsTest {
    @TempDir
    Path temp;

    @Test
    void theFlagBeatsTheSettingAndTheNodes() {
        JsonNode plan = Run.of(
                        "explain", "--json", "--files=64x10m", "--nodes=16", "-Dsplitlab.input.slots=3", "--slots=8")
                .succeeded()
                .json();

        assertThat(plan.get("maps").asInt()).isEqualTo(8);
        assertThat(plan.at("/steps/0").asText()).isEqualTo("It plans for 8 slots (--slots).");
    }

    @Test
    void wordcountAndABaselineTakeTheFlag() throws IOException {
        Path text = Files.writeString(temp.resolve("text"), ("a".repeat(1023) + "\n").repeat(20_000));
        Path baseline = temp.resolve("baseline.json");

        for (int slots = 1; slots <= 2; slots++) {
            Run count = Run.of("wordcount", "--json", "--slots", slots, text, temp.resolve("out" + slots));
            assertThat(count.succeeded().json().get("maps").asInt()).isEqualTo(slots);
        }
        Run.of("baseline", "record", baseline, "--files=64x10m", "--slots=7", "--format=combine-balanced")
                .succeeded();
        assertThat(baseline).content().contains("\"splitlab.input.slots\": \"7\"", "\"maps\": 7");
        Run.of("baseline", "check", baseline).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"explain --files=1x1", "compare --files=1x1", "tune --files=1x1", "wordcount in out"})
    void noSlotsAreRefused(String command) {
        assertThat(Run.of((Object[]) (command + " --slots=0").split(" ")).err()).contains("--slots must be 1 or more.");
    }

    @Test
    void aResourceManagerThatIsDownIsNamedAndNotWaitedFor() throws IOException {
        Path text = Files.writeString(temp.resolve("text"), "word");
        int closed;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closed = socket.getLocalPort();
        }

        JsonNode plan = Run.of(
                        "explain",
                        "--json",
                        "-Dmapreduce.framework.name=yarn",
                        "-Dyarn.resourcemanager.address=127.0.0.1:" + closed,
                        text)
                .succeeded()
                .json();

        assertThat(plan.at("/steps/0").asText())
                .contains(
                        "this machine's cores: a guess, since asking the ResourceManager failed", "Connection refused");
    }
}
