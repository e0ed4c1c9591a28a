package org.splitlab.formats.jdbc;

import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.ServiceLoader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.InputException;

/** Finds a JDBC driver through the configuration's class loader, since {@code DriverManager} can't see {@code -libjars}. */
final class Drivers {
    private Drivers() {}

    static Driver find(Configuration conf, String url) throws InputException {
        if (!url.startsWith("jdbc:")) {
            throw new InputException(url + " is not a JDBC URL. Write jdbc:h2:./FILE, jdbc:postgresql://HOST/DATABASE"
                    + " or jdbc:mariadb://HOST/DATABASE.");
        }
        String name = conf.getTrimmed(DBConfiguration.DRIVER_CLASS_PROPERTY);
        try {
            for (Driver driver : name == null
                    ? ServiceLoader.load(Driver.class, conf.getClassLoader())
                    : List.of(load(conf, name))) {
                if (driver.acceptsURL(url)) {
                    return driver;
                }
            }
        } catch (SQLException e) {
            throw SqlFailures.onConnect(url, e);
        }
        throw new InputException(
                name == null
                        ? "No JDBC driver accepts " + url
                                + ". Check the URL, or add the driver with -libjars DRIVER.jar."
                        : "The driver " + name + " doesn't accept " + url + ". Check the URL, or leave --driver out.");
    }

    private static Driver load(Configuration conf, String name) throws InputException {
        try {
            return conf.getClassByName(name)
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new InputException(
                    "There is no JDBC driver named " + name
                            + ". Check the name, and add its jar with -libjars DRIVER.jar.",
                    e);
        }
    }
}
