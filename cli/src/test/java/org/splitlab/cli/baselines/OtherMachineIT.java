package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;

/** A time zone, a locale and a core count belong to a JVM, so each machine here is a process. */
class OtherMachineIT {
    private static final String BERLIN = "-Duser.timezone=Europe/Berlin -Duser.language=de -XX:ActiveProcessorCount=1";
    private static final String FAR_AWAY =
            "-Duser.timezone=Pacific/Chatham -Duser.language=tr -Duser.country=TR -XX:ActiveProcessorCount=8";

    @TempDir
    Path directory;

    private void run(String machine, Object... arguments) throws Exception {
        ProcessBuilder command = Packaged.launcher(arguments).directory(directory.toFile());
        command.environment().put("JAVA_OPTS", machine);
        Packaged.run(command).succeeded();
    }

    @Test
    void theCoreCountIsRecorded() throws Exception {
        // Work enough for three maps, where there are slots for them.
        Files.writeString(directory.resolve("big.txt"), ("w".repeat(999) + "\n").repeat(40_000));

        run(BERLIN, "baseline", "record", "big.json", "big.txt", "--format", "combine-balanced");

        assertThat(Files.readString(directory.resolve("big.json")))
                .contains("\"splitlab.input.slots\": \"1\"", "\"maps\": 1");
        run(FAR_AWAY, "baseline", "check", "big.json");
    }

    @Test
    void aKeyOverAClockChangeGivesTheSameBytes() throws Exception {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + directory.resolve("log"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE ticks (at TIMESTAMP PRIMARY KEY, size DOUBLE PRECISION) AS SELECT "
                    + "DATEADD(MINUTE, x, TIMESTAMP '2024-03-31 01:00:00'), x / 8.0 FROM SYSTEM_RANGE(0, 179)");
        }

        run(
                BERLIN,
                "baseline",
                "record",
                "a.json",
                "--connect",
                "jdbc:h2:./log",
                "--table",
                "ticks",
                "--format",
                "db-minmax");
        run(
                FAR_AWAY,
                "baseline",
                "record",
                "b.json",
                "--connect",
                "jdbc:h2:./log",
                "--table",
                "ticks",
                "--format",
                "db-minmax");

        assertThat(directory.resolve("b.json")).hasSameTextualContentAs(directory.resolve("a.json"));
    }
}
