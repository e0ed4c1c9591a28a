package org.splitlab.formats.jdbc.dialects;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.InputException;
import org.splitlab.formats.settings.JobSettings;

/** The URL of an H2 database, which may be a file that this JVM opens, a server, or memory. */
final class H2Url {
    static final String PREFIX = "jdbc:h2:";
    static final String READ_ONLY = ";ACCESS_MODE_DATA=r";

    private static final String SUFFIX = ".mv.db";
    private static final String CACHED_COPY = "splitlab-h2";

    /** The settings that are replaced by our own. */
    private static final Pattern OVERRIDDEN =
            Pattern.compile("(?i);(ACCESS_MODE_DATA|IFEXISTS|TRACE_LEVEL_FILE|AUTO_SERVER|AUTO_SERVER_PORT)=[^;]*");

    private final String location;
    private final String settings;

    H2Url(String url) {
        int end = url.contains(";") ? url.indexOf(';') : url.length();
        location = url.substring(PREFIX.length(), end).replaceFirst("^(file|nio):", "");
        settings = url.substring(end);
    }

    void prepareJob(Configuration conf) throws IOException {
        if (isServer()) {
            return;
        }
        if (isFile() && lockFile().exists()) {
            copyIfAbandoned(conf);
        }
        if (!JobSettings.isLocalMode(conf)) {
            if (!isFile() || isServedByItsOwner(conf)) {
                throw DatabaseFile.unreachableFromCluster(
                        PREFIX + location, "a closed H2 file (jdbc:h2:./FILE) or an H2 server (jdbc:h2:tcp://...)");
            }
            DatabaseFile.addToDistributedCache(conf, fileToRead(conf), CACHED_COPY + SUFFIX);
        }
    }

    /** A URL that can neither create a database nor change its file. */
    String forReading(Configuration conf) throws IOException {
        if (location.startsWith("mem:")) {
            return PREFIX + location + settings;
        }
        String kept = OVERRIDDEN.matcher(settings).replaceAll("").replaceFirst(";$", "") + ";IFEXISTS=TRUE";
        if (isServer()) {
            return PREFIX + location + kept;
        }
        if (DatabaseFile.isInContainer(conf)) {
            return PREFIX + "./" + CACHED_COPY + kept + READ_ONLY;
        }
        if (isServedByItsOwner(conf)) {
            return PREFIX + ownersServer() + kept;
        }
        return PREFIX + (isFile() ? withoutSuffix(fileToRead(conf).getPath()) : location) + kept + READ_ONLY;
    }

    /** While a crashed program's lock file is there, H2 opens the database only for writing. So we read a copy. */
    private void copyIfAbandoned(Configuration conf) throws IOException {
        File file = file();
        try (FileChannel channel = FileChannel.open(file.toPath())) {
            if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
                DatabaseFile.copy(conf, file, target -> Files.copy(Channels.newInputStream(channel), target.toPath()));
            }
        } catch (OverlappingFileLockException expected) {
            // This JVM has the database open, so it isn't abandoned.
        }
    }

    /** In H2's mixed mode, the program that has the file open serves it to others. */
    private boolean isServedByItsOwner(Configuration conf) throws InputException {
        return settings.toUpperCase(Locale.ROOT).contains(";AUTO_SERVER=TRUE")
                && lockFile().exists()
                && DatabaseFile.copyOf(conf, file()).isEmpty();
    }

    /** Left to itself, H2 would open the file for writing if its owner has just ended. */
    private String ownersServer() throws IOException {
        Properties lock = new Properties();
        try (InputStream in = Files.newInputStream(lockFile().toPath())) {
            lock.load(in);
        }
        return "tcp://" + lock.getProperty("server") + "/" + lock.getProperty("id");
    }

    private boolean isServer() {
        return location.startsWith("tcp:") || location.startsWith("ssl:");
    }

    /** Whether no prefix such as {@code mem:} or {@code zip:} comes before the path. */
    private boolean isFile() {
        return !location.matches("\\p{Alpha}{2,}:.*");
    }

    private File fileToRead(Configuration conf) throws InputException {
        File file = file();
        return DatabaseFile.copyOf(conf, file).orElse(file);
    }

    private File file() throws InputException {
        return DatabaseFile.existing(new File(path() + SUFFIX), "H2", SUFFIX);
    }

    private File lockFile() {
        return new File(path() + ".lock.db");
    }

    private String path() {
        return withoutSuffix(
                location.startsWith("~") ? System.getProperty("user.home") + location.substring(1) : location);
    }

    private static String withoutSuffix(String path) {
        return path.endsWith(SUFFIX) ? path.substring(0, path.length() - SUFFIX.length()) : path;
    }
}
