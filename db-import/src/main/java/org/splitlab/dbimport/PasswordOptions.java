package org.splitlab.dbimport;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The ways to give a password that keep it off the command line. */
public final class PasswordOptions {
    @Option(names = "--password-file", paramLabel = "FILE", description = "A file that holds the password.")
    private @Nullable String file;

    @Option(
            names = "--password-alias",
            paramLabel = "NAME",
            description = "The password's name in Hadoop's credential provider.")
    private @Nullable String alias;

    @Option(names = "-P", description = "Ask for the password.")
    private boolean ask;

    private @Nullable String answer;

    /** The password, or null if none was given. It is read once, since a prompt or a pipe answers only once. */
    public @Nullable String read(Configuration conf) throws IOException {
        if ((file == null ? 0 : 1) + (alias == null ? 0 : 1) + (ask ? 1 : 0) > 1) {
            throw new UsageException("Give only one of --password-file, --password-alias and -P.");
        }
        if (answer == null) {
            answer = source().read(conf);
        }
        return answer;
    }

    PasswordSource source() {
        return new PasswordSource(file, alias, ask);
    }
}
