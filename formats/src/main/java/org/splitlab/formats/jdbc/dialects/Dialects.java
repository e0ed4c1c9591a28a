package org.splitlab.formats.jdbc.dialects;

import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.jdbc.Dialect;

/** Finds the dialect for a job's database. */
public final class Dialects {
    /** The last accepts every URL. */
    private static final List<Dialect> BUILT_IN = List.of(
            new H2Dialect(),
            new PostgresDialect(),
            new MariaDbDialect(),
            new SqliteDialect(),
            new DuckDbDialect(),
            new GenericDialect());

    private Dialects() {}

    public static Dialect of(Configuration conf) {
        String url = Objects.toString(conf.getRaw(DBConfiguration.URL_PROPERTY), "");
        Stream<Dialect> registered = ServiceLoader.load(Dialect.class, conf.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get);
        return Stream.concat(registered, BUILT_IN.stream())
                .filter(dialect -> dialect.accepts(url))
                .findFirst()
                .orElseThrow();
    }
}
