package org.splitlab.formats.jdbc;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.InputException;
import org.splitlab.formats.JobSettings;

/** The URL of an H2 database, which may be a file that this JVM opens, a server, or memory. */
final class H2Url {
    static final String READ_ONLY = ";ACCESS_MODE_DATA=r";

    private static final String PREFIX = "jdbc:h2:";
    private static final String SUFFIX = ".mv.db";
    private static final String CACHED_COPY = "splitlab-h2";
    private static final String CACHE_FILES = "tmpfiles";

    /** The settings that we make ourselves for a file. */
    private static final Pattern OVERRIDDEN =
            Pattern.compile("(?i);(ACCESS_MODE_DATA|IFEXISTS|TRACE_LEVEL_FILE|AUTO_SERVER|AUTO_SERVER_PORT)=[^;]*");

    private final String location;
    private final String settings;

    H2Url(String url) {
        int end = url.contains(";") ? url.indexOf(';') : url.length();
        location = url.substring(PREFIX.length(), end).replaceFirst("^(file|nio):", "");
        settings = url.substring(end);
    }

    static boolean matches(String url) {
        return url.startsWith(PREFIX);
    }

    /** A URL that can neither create a database nor change its file. */
    String forReading(Configuration conf) throws InputException {
        if (location.startsWith("mem:") || isShared()) {
            return PREFIX + location + settings;
        }
        String kept = OVERRIDDEN.matcher(settings).replaceAll("").replaceFirst(";$", "") + ";IFEXISTS=TRUE";
        if (isServer()) {
            return PREFIX + location + kept;
        }
        boolean inContainer = !JobSettings.isLocalMode(conf) && conf.get(MRJobConfig.TASK_ATTEMPT_ID) != null;
        String name = inContainer
                ? "./" + CACHED_COPY
                : isFile() ? withoutSuffix(existingFile().getPath()) : location;
        return PREFIX + name + kept + READ_ONLY;
    }

    /** Has Hadoop upload the file with the job, as {@code -files} would. */
    void shipToTasks(Configuration conf) throws InputException {
        if (isServer()) {
            return;
        }
        if (!isFile() || isShared()) {
            throw new InputException("Tasks on a cluster can't reach " + PREFIX + location
                    + ", which lives in one program's memory. Use a closed H2 file (jdbc:h2:./FILE) or an H2 server"
                    + " (jdbc:h2:tcp://...), or run on this machine with -jt local.");
        }
        String entry = existingFile().toURI().toString().replace(",", "%2C") + "#" + CACHED_COPY + SUFFIX;
        List<String> files = new ArrayList<>(conf.getStringCollection(CACHE_FILES));
        if (!files.contains(entry)) {
            files.add(entry);
            conf.set(CACHE_FILES, String.join(",", files));
        }
    }

    private boolean isServer() {
        return location.startsWith("tcp:") || location.startsWith("ssl:");
    }

    /** Whether no prefix such as {@code mem:} or {@code zip:} comes before the path. */
    private boolean isFile() {
        return !location.matches("\\p{Alpha}{2,}:.*");
    }

    /** In H2's mixed mode, the program that has the file open serves it to others. */
    private boolean isShared() {
        return settings.toUpperCase(Locale.ROOT).contains(";AUTO_SERVER=TRUE")
                && new File(path() + ".lock.db").exists();
    }

    private File existingFile() throws InputException {
        File file =
                new File(path() + SUFFIX).toPath().toAbsolutePath().normalize().toFile();
        if (!file.isFile() || file.length() == 0) {
            String[] siblings = Objects.requireNonNullElse(file.getParentFile(), file)
                    .list((folder, name) -> name.endsWith(SUFFIX) && !name.equals(file.getName()));
            throw new InputException("There is no H2 database at " + file + ". Check the path in the URL."
                    + NearNames.hint(file.getName(), siblings == null ? List.of() : List.of(siblings)));
        }
        return file;
    }

    private String path() {
        return withoutSuffix(
                location.startsWith("~") ? System.getProperty("user.home") + location.substring(1) : location);
    }

    private static String withoutSuffix(String path) {
        return path.endsWith(SUFFIX) ? path.substring(0, path.length() - SUFFIX.length()) : path;
    }
}
