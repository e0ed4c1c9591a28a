package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.splitlab.cli.Run;

class ShippedBaselinesTest {
    static List<Path> baselines() throws IOException {
        return filesOf("../baselines", ".json");
    }

    private static List<Path> filesOf(String directory, String suffix) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(directory))) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("baselines")
    void holds(Path baseline) {
        Run run = Run.of("baseline", "check", baseline);

        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }

    @Test
    void everyScenarioHasOne() throws IOException {
        assertThat(filesOf("../scenarios", ".yaml")).isNotEmpty().allSatisfy(scenario -> assertThat(Path.of(
                        "../baselines", scenario.getFileName().toString().replace(".yaml", ".json")))
                .exists());
    }
}
