package org.splitlab.cli.tables;

import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.PasswordSource;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The ways to give a password that keep it off the command line. */
public final class PasswordOptions {
    @SettingKey(DBConfiguration.PASSWORD_PROPERTY)
    @Option(names = "--password-file", paramLabel = "FILE", description = "A file that holds the password.")
    private @Nullable String file;

    @SettingKey(DBConfiguration.PASSWORD_PROPERTY)
    @Option(
            names = "--password-alias",
            paramLabel = "NAME",
            description = "The password's name in Hadoop's credential provider.")
    private @Nullable String alias;

    @SettingKey(DBConfiguration.PASSWORD_PROPERTY)
    @Option(names = "-P", description = "Ask for the password.")
    private boolean ask;

    /** Only from an options file: on the command line it is refused before parsing. */
    @Option(names = "--password", hidden = true)
    private @Nullable String given;

    /** Files are expanded before parsing, so the parser sees only one that another has named. */
    @Option(
            names = "--options-file",
            paramLabel = "FILE",
            description = "A file of options, one a line, as in Sqoop. It may hold --password.")
    @SuppressWarnings("DoNotCallSuggester") // Only picocli calls it.
    void nestedOptionsFile(String name) {
        throw new UsageException("An options file can't name another. Repeat --options-file on the command line.");
    }

    public PasswordSource source() {
        if ((file == null ? 0 : 1) + (alias == null ? 0 : 1) + (ask ? 1 : 0) + (given == null ? 0 : 1) > 1) {
            throw new UsageException(
                    "Give only one of --password-file, --password-alias, -P and an options file's --password.");
        }
        return new PasswordSource(file, alias, ask, given);
    }
}
