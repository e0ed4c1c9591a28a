package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchIOException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.splitlab.dbimport.incremental.IncrementSpec.Mode.APPEND;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.splitlab.dbimport.incremental.IncrementSpec;
import org.splitlab.dbimport.incremental.IncrementSpec.Mode;

/** Killed runs, runs at once, busy writers and damaged positions lose and double no row. */
class IncrementalFaultsTest {
    private static final String CREATE = "CREATE TABLE t (id BIGINT PRIMARY KEY, c BIGINT, v BIGINT)";

    /** Through the launcher a run is killed with SIGKILL, and otherwise its file system stops at some step. */
    @Tag(Launcher.TAG)
    @ParameterizedTest
    @MethodSource
    void theUnionOfTheIncrementsIsTheTable(Engine engine, Mode mode, long seed) throws Exception {
        try (Scratch db = new Scratch(engine).sql(CREATE)) {
            if (engine == Engine.SQLITE) {
                db.sql("PRAGMA journal_mode = WAL");
            }
            Random random = new Random(seed);
            Nightly nightly = new Nightly(db, mode).set(IncrementSpec.RANGE_ROWS, 100);
            try (LateWriters writers = new LateWriters(db, seed, mode == Mode.LASTMODIFIED)) {
                for (int night = 0; night < 2; night++) {
                    writers.awaitMoreCommits();
                    killedRun(nightly, random);
                    writers.awaitMoreCommits();
                    nightly.run();
                }
            }
            nightly.run();

            assertThat(nightly.lines()).doesNotHaveDuplicates();
            Map<String, String> latest = new HashMap<>();
            nightly.lines().forEach(line -> latest.put(line.substring(0, line.indexOf(',')), line));
            assertThat(mode == APPEND ? nightly.lines() : List.copyOf(latest.values()))
                    .containsExactlyInAnyOrderElementsOf(rows(db));
        }
    }

    static Stream<org.junit.jupiter.params.provider.Arguments> theUnionOfTheIncrementsIsTheTable() {
        List<Engine> engines = List.of(Engine.H2, Engine.POSTGRES, Engine.MARIADB, Engine.SQLITE);
        return IntStream.range(0, Integer.getInteger("splitlab.seeds", Launcher.isChosen() ? 4 : 8))
                .mapToObj(seed -> org.junit.jupiter.params.provider.Arguments.of(
                        engines.get(seed % 4), (seed + seed / 4) % 2 == 0 ? APPEND : Mode.LASTMODIFIED, seed));
    }

    private static void killedRun(Nightly nightly, Random random) throws Exception {
        if (!Launcher.isChosen()) {
            IOException death = catchIOException(
                    () -> HookedFileSystem.run(nightly, HookedFileSystem.dyingAt(1 + random.nextInt(8))));
            assertThat(death == null ? "killed" : ExceptionUtils.getRootCauseMessage(death))
                    .contains("killed");
            return;
        }
        String awaited = random.nextBoolean() ? "run-" : ".splitlab-";
        List<String> before = positionEntries(nightly, awaited);
        Process run = nightly.start();
        while (run.isAlive() && before.containsAll(positionEntries(nightly, awaited))) {
            Thread.sleep(1);
        }
        Thread.sleep(awaited.equals("run-") ? 0 : random.nextInt(600));
        run.destroyForcibly().waitFor();
    }

    private static List<String> positionEntries(Nightly nightly, String prefix) {
        String[] names = nightly.target().resolve("_position").toFile().list((parent, name) -> name.startsWith(prefix));
        return names == null ? List.of() : List.of(names);
    }

    private static List<String> rows(Scratch db) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = db.connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT id, c, v FROM t")) {
            while (row.next()) {
                rows.add(row.getString(1) + "," + Objects.toString(row.getString(2), "") + "," + row.getString(3));
            }
        }
        return rows;
    }

    @Test
    void aRunMayDieAtAnyStep() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE).sql(CREATE, "INSERT INTO t VALUES (0, 0, 0), (1, 0, 0)")) {
            Nightly nightly = new Nightly(db, APPEND);
            nightly.run();
            for (int step = 1; ; step++) {
                db.sql("INSERT INTO t VALUES (%d, 1, 0), (%d, 1, 0)".formatted(-step, step + 1));
                HookedFileSystem.Hook dying = HookedFileSystem.dyingAt(step);
                IOException death = catchIOException(() -> HookedFileSystem.run(nightly, dying));
                nightly.run();
                assertThat(nightly.lines()).containsExactlyInAnyOrderElementsOf(rows(db));
                if (death == null) {
                    assertThat(step).isGreaterThan(5);
                    return;
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"hooked:, second, Another run is importing", "file:, first, Another run has imported"})
    void ofTwoRunsAtOnceOneIsRefused(String scheme, String refused, String message) throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE).sql(CREATE, "INSERT INTO t VALUES (1, 1, 1)")) {
            // By another URI, the second run passes the lock as one on another machine would.
            Nightly second = new Nightly(db, APPEND);
            second.set("fs.hooked.impl", HookedFileSystem.class.getName())
                    .with("--target-dir", scheme + second.target());
            Map<String, Throwable> outcomes = new HashMap<>();
            HookedFileSystem.Hook interrupting = () -> {
                if (outcomes.putIfAbsent("begun", new Throwable()) == null) {
                    outcomes.put("second", catchThrowable(second::run));
                }
            };
            outcomes.put("first", catchThrowable(() -> HookedFileSystem.run(new Nightly(db, APPEND), interrupting)));

            assertThat(outcomes.get(refused)).hasMessageContaining(message);
            assertThat(outcomes.get(refused.equals("first") ? "second" : "first"))
                    .isNull();
            assertThat(second.lines()).containsExactly("1,1,1");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "position.json, {, is missing or damaged",
        "position.json, '{\"version\": 1}', is missing or damaged",
        "position.json, '{\"version\": 2}', Use a newer splitlab",
        "range-00000, 0123456789abcdef01234567, is missing or damaged"
    })
    void aDamagedOrNewerPositionIsRefused(String file, String content, String message) throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE)) {
            Nightly nightly = new Nightly(db, APPEND);
            nightly.after(CREATE, "INSERT INTO t VALUES (1, 1, 1)");
            Files.writeString(nightly.target().resolve("_position/run-00001/" + file), content);

            assertThatThrownBy(nightly::run).hasMessageContainingAll(file, message);
            assertThat(nightly.lines()).containsExactly("1,1,1");
        }
    }
}
