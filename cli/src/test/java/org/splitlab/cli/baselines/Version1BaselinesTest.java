package org.splitlab.cli.baselines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.apache.commons.io.FileUtils;
import org.h2.tools.RunScript;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

/** Baselines and a scenario from the first release give the same input, plans and job outputs as they did then. */
class Version1BaselinesTest {
    @TempDir
    static Path stored;

    @BeforeAll
    static void copyAndCreateTheDatabase() throws IOException, SQLException {
        FileUtils.copyDirectory(new File("src/test/resources/version-1/baselines"), stored.toFile());
        RunScript.execute(
                "jdbc:h2:" + stored.resolve("shop"),
                "",
                "",
                stored.resolve("shop.sql").toString(),
                UTF_8,
                false);
    }

    @ParameterizedTest
    @CsvSource({"files.json, 11", "table.json, 7", "query.json, 5", "scenario.json, 6"})
    void stillChecks(String baseline, int checks) {
        Run run = Run.of("baseline", "check", stored.resolve(baseline));

        assertThat(run.out()).as(run.err()).contains("all is the same, in " + checks + " checks");
    }
}
