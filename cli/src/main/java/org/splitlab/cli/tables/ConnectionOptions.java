package org.splitlab.cli.tables;

import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.DatabaseInput;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a database and a login. The names are Sqoop's. */
final class ConnectionOptions {
    @Option(
            names = "--connect",
            paramLabel = "URL",
            description = "A JDBC URL, such as jdbc:h2:./shop or jdbc:postgresql://host/shop.")
    private @Nullable String url;

    @SettingKey(DBConfiguration.DRIVER_CLASS_PROPERTY)
    @Option(
            names = "--driver",
            paramLabel = "CLASS",
            description = "The JDBC driver. Default: the one that accepts the URL.")
    private @Nullable String driver;

    @SettingKey(DBConfiguration.USERNAME_PROPERTY)
    @Option(names = "--username", paramLabel = "NAME", description = "The database user. Default: none is sent.")
    private @Nullable String username;

    @Mixin
    private PasswordOptions password = new PasswordOptions();

    boolean namesDatabase() {
        return url != null;
    }

    void useSample(String sampleUrl) {
        url = sampleUrl;
    }

    DatabaseInput toInput() {
        if (url == null) {
            throw new UsageException("Name the database with --connect URL.");
        }
        return new DatabaseInput(url, driver, username, password.source(), null, null, false);
    }
}
