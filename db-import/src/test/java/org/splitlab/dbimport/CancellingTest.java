package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.dbimport.read.RowStream;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;

/** A map that waits for the database counts as alive, and takes its query with it when it ends. */
class CancellingTest {
    @ParameterizedTest
    @EnumSource(names = {"POSTGRES", "MARIADB", "MYSQL"})
    void aWaitingMapReportsProgressAndAKilledOneCancels(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine);
                Scratch.Prepared prepared = prepare(db, "SELECT " + sleep(engine) + " AS v FROM " + db.series(2))) {
            CountDownLatch reports = new CountDownLatch(2);
            FutureTask<Boolean> reading = new FutureTask<>(() -> {
                try (TaskSession database = new TaskSession(prepared.job().getConfiguration(), reports::countDown)) {
                    return RowStream.open(database, new RangeSplit()).next();
                }
            });
            Thread map = new Thread(reading);
            map.start();
            db.awaitValue(sleepers(engine), 1);
            assertThat(reports.await(1, TimeUnit.MINUTES)).isTrue();

            map.interrupt();
            db.awaitValue(sleepers(engine), 0);
            assertThatThrownBy(reading::get).hasCauseInstanceOf(InputException.class);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRES", "MARIADB", "MYSQL"})
    void aMapThatFailsBetweenRowsCancelsToo(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine);
                Scratch.Prepared prepared = prepare(
                        db,
                        "SELECT REPEAT('x', 1000) AS v, CASE WHEN n = 200 THEN " + sleep(engine) + " END AS w FROM "
                                + db.series(200))) {
            try (TaskSession database = new TaskSession(prepared.job().getConfiguration(), () -> {})) {
                assertThat(RowStream.open(database, new RangeSplit()).next()).isTrue();
                db.awaitValue(sleepers(engine), 1);
            }
            db.awaitValue(sleepers(engine), 0);
        }
    }

    private static Scratch.Prepared prepare(Scratch db, String query) throws IOException {
        return Scratch.prepare(new Configuration(), "--connect", db.url(), "--query", query);
    }

    private static String sleep(Engine engine) {
        return engine == Engine.POSTGRES ? "pg_sleep(600)::text" : "SLEEP(600)";
    }

    private static String sleepers(Engine engine) {
        return engine == Engine.POSTGRES
                ? "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
                : "SELECT COUNT(*) FROM information_schema.processlist WHERE db = DATABASE() AND state = 'User sleep'";
    }
}
