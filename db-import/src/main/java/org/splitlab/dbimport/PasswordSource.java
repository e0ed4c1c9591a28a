package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.local.UnicodeText;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.UserPaths;

/**
 * Where a password is kept. At most one of the components is given.
 *
 * @param file a file on Hadoop's default file system that holds it
 * @param alias its name in Hadoop's credential provider
 * @param prompt whether to ask for it on the terminal
 * @param given the password itself
 */
public record PasswordSource(
        @Nullable String file,
        @Nullable String alias,
        boolean prompt,
        @Nullable String given) {
    public static final PasswordSource NONE = new PasswordSource(null, null, false);

    private static final int MAX_FILE_BYTES = 64 * 1024;

    public PasswordSource(@Nullable String file, @Nullable String alias, boolean prompt) {
        this(file, alias, prompt, null);
    }

    /** Without the password. */
    @Override
    public String toString() {
        return "PasswordSource[file=" + file + ", alias=" + alias + ", prompt=" + prompt + "]";
    }

    /** Null if there is none. Call it once, since a prompt or a pipe answers only once. */
    public @Nullable String read(Configuration conf) throws IOException {
        if (file != null) {
            return fromFile(UserPaths.parse(file), conf);
        }
        return alias != null ? fromProvider(alias, conf) : prompt ? fromPrompt() : given;
    }

    /** Editors end a file with a line break, and some begin it with a BOM. */
    private static String fromFile(Path path, Configuration conf) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(path, conf);
        String shown = FileNames.show(fs.makeQualified(path));
        List<String> lines;
        try (InputStream in = fs.open(path)) {
            lines = UnicodeText.read(in, MAX_FILE_BYTES)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (IOException e) {
            throw new InputException("Cannot read the password file " + shown + ": " + Causes.describe(e), e);
        }
        if (lines.size() > 1) {
            throw new InputException("The password file " + shown + " must hold the password alone, on one line.");
        }
        return String.join("", lines);
    }

    private static String fromProvider(String alias, Configuration conf) throws IOException {
        char[] password = conf.getPasswordFromCredentialProviders(alias);
        if (password == null) {
            throw new InputException("No credential provider has the alias " + alias
                    + ". Name one with -D hadoop.security.credential.provider.path=jceks://...");
        }
        return new String(password);
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no isTerminal.
    private static String fromPrompt() throws IOException {
        java.io.Console terminal = System.console();
        if (terminal != null) {
            return new String(Objects.requireNonNullElse(terminal.readPassword("Password: "), new char[0]));
        }
        // Java has no console once stdin or stdout is redirected, and only stty can then hide the typing.
        stty("-echo");
        try {
            System.err.print("Password: ");
            return Objects.toString(new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine(), "");
        } finally {
            stty("echo");
            System.err.println();
        }
    }

    private static void stty(String mode) throws IOException {
        new ProcessBuilder("stty", mode)
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .start()
                .onExit()
                .join();
    }
}
