package org.splitlab.dbimport;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The databases that the suite runs against. A server's tests are skipped where its variable is unset, except in CI. */
enum Engine {
    H2(""),
    POSTGRES("SPLITLAB_POSTGRES_URL"),
    MARIADB("SPLITLAB_MARIADB_URL");

    private final String variable;

    Engine(String variable) {
        this.variable = variable;
    }

    static List<Engine> available() {
        return Stream.of(values()).filter(Engine::isAvailable).toList();
    }

    /** With a user who may create databases, and that user's password. */
    String serverUrl() {
        Assumptions.assumeTrue(isAvailable(), variable + " is not set");
        return requireNonNull(System.getenv(variable), variable + " must be set in CI");
    }

    private boolean isAvailable() {
        return this == H2 || System.getenv(variable) != null || System.getenv("CI") != null;
    }
}
