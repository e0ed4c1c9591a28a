package org.splitlab.formats.jdbc.connection;

import java.io.IOException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Dialect;

/** Opens connections to a job's database. */
public final class Connections {
    private Connections() {}

    /** The database's URL, without its passwords. */
    public static String url(Configuration conf) throws InputException {
        String url = conf.getRaw(DBConfiguration.URL_PROPERTY);
        if (url == null) {
            throw new InputException("The job names no database. Call Database.configure before setInput.");
        }
        return url;
    }

    public static Connection open(Configuration conf, Dialect dialect) throws IOException {
        String url = url(conf);
        Properties properties = Secrets.load(conf);
        String username = conf.getRaw(DBConfiguration.USERNAME_PROPERTY);
        if (username != null) {
            properties.setProperty("user", username);
        }
        try {
            return dialect.connect(findDriver(conf, url), url, properties, conf);
        } catch (SQLException e) {
            throw SqlFailures.onConnect(url, e);
        }
    }

    /** Through the job's class loaders, since {@code DriverManager} can't see {@code -libjars}. */
    private static Driver findDriver(Configuration conf, String url) throws InputException, SQLException {
        if (!url.startsWith("jdbc:")) {
            throw new InputException(url + " is not a JDBC URL. Write jdbc:h2:./FILE, jdbc:postgresql://HOST/DATABASE"
                    + " or jdbc:mariadb://HOST/DATABASE.");
        }
        String name = conf.getTrimmed(DBConfiguration.DRIVER_CLASS_PROPERTY);
        boolean found = false;
        for (ClassLoader loader : loaders(conf)) {
            for (Driver driver : name == null ? ServiceLoader.load(Driver.class, loader) : named(name, loader)) {
                if (driver.acceptsURL(url)) {
                    return driver;
                }
                found = true;
            }
        }
        if (name == null) {
            throw new InputException(
                    "No JDBC driver accepts " + url + ". Check the URL, or add the driver with -libjars DRIVER.jar.");
        }
        throw new InputException(
                found
                        ? "The driver " + name + " doesn't accept " + url + ". Check the URL, or leave "
                                + DBConfiguration.DRIVER_CLASS_PROPERTY + " out."
                        : "There is no JDBC driver named " + name
                                + ". Check the name, and add its jar with -libjars DRIVER.jar.");
    }

    /**
     * Hadoop loads {@code -libjars} twice, for the thread and for the configuration, and local tasks inherit the thread's
     * copy. An embedded database opens for one copy of its driver only, so the thread's comes first.
     */
    private static List<ClassLoader> loaders(Configuration conf) {
        return Stream.of(Thread.currentThread().getContextClassLoader(), conf.getClassLoader())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static List<Driver> named(String name, ClassLoader loader) {
        try {
            return List.of(Class.forName(name, true, loader)
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException | ClassCastException notADriver) {
            return List.of();
        }
    }
}
