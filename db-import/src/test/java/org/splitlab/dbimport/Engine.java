package org.splitlab.dbimport;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The databases that the suite runs against. A server's tests are skipped where its variable is unset, except in CI. */
enum Engine {
    H2(""),
    POSTGRES("SPLITLAB_POSTGRES_URL"),
    MARIADB("SPLITLAB_MARIADB_URL"),
    /** MySQL's own driver, on the MariaDB server. */
    MYSQL("SPLITLAB_MARIADB_URL"),
    SQLITE(""),
    /** It has no dialect of its own, and so stands for all that the generic one reads. */
    HSQLDB("");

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
        String url = requireNonNull(System.getenv(variable), variable + " must be set in CI");
        return this == MYSQL ? url.replace("jdbc:mariadb:", "jdbc:mysql:") : url;
    }

    boolean isEmbedded() {
        return variable.isEmpty();
    }

    boolean isMariaDb() {
        return this == MARIADB || this == MYSQL;
    }

    private boolean isAvailable() {
        return isEmbedded() || System.getenv(variable) != null || System.getenv("CI") != null;
    }
}
