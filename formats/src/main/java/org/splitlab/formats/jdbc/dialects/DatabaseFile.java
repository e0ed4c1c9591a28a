package org.splitlab.formats.jdbc.dialects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.hadoop.util.StringUtils;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.sql.NameSuggestions;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.settings.JobSettings;

/** A database that is one file on the client's machine. On a cluster, the tasks read a copy from the distributed cache. */
final class DatabaseFile {
    private static final String CACHE_FILES = "tmpfiles";
    private static final String COPY = "splitlab.jdbc.copy.";

    /** Writes a copy of a database to a file that doesn't exist yet. */
    @FunctionalInterface
    interface Copier {
        void copyTo(File target) throws IOException;
    }

    private DatabaseFile() {}

    /** The file with its full path. An embedded database would create a missing one, so that is refused here. */
    static File existing(File named, String product, String suffix) throws InputException {
        File file = named.toPath().toAbsolutePath().normalize().toFile();
        if (!file.isFile() || file.length() == 0) {
            String[] siblings = Objects.requireNonNullElse(file.getParentFile(), file)
                    .list((directory, name) ->
                            name.endsWith(suffix) && !name.startsWith(".") && !name.equals(file.getName()));
            throw new InputException("There is no " + product + " database at " + file + ". Check the path in the URL."
                    + NameSuggestions.hint(file.getName(), siblings == null ? List.of() : List.of(siblings)));
        }
        return file;
    }

    /** The job's private copy of the file, which is made on the first call and removed when this JVM ends. */
    static File copy(Configuration conf, File file, Copier copier) throws IOException {
        Optional<File> earlier = copyOf(conf, file);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        ScratchDirectory scratch = ScratchDirectory.create();
        ShutdownHookManager.get().addShutdownHook(() -> org.apache.hadoop.io.IOUtils.closeStream(scratch), 0);
        File copy = scratch.path().resolve(file.getName()).toFile();
        copier.copyTo(copy);
        conf.set(copyKey(file), copy.getPath());
        return copy;
    }

    static Optional<File> copyOf(Configuration conf, File file) {
        return Optional.ofNullable(conf.getRaw(copyKey(file))).map(File::new);
    }

    private static String copyKey(File file) {
        return COPY + UUID.nameUUIDFromBytes(file.getAbsolutePath().getBytes(UTF_8));
    }

    /** Has Hadoop upload the file with the job, as {@code -files} would. Tasks find it under {@code name}. */
    static void addToDistributedCache(Configuration conf, File file, String name) {
        String entry = file.toURI().toString().replace(",", "%2C") + "#" + name;
        List<String> files = new ArrayList<>(StringUtils.getStringCollection(conf.getRaw(CACHE_FILES)));
        if (!files.contains(entry)) {
            files.add(entry);
            conf.set(CACHE_FILES, String.join(",", files));
        }
    }

    static boolean isInContainer(Configuration conf) {
        return !JobSettings.isLocalMode(conf) && conf.get(MRJobConfig.TASK_ATTEMPT_ID) != null;
    }

    static InputException unreachableFromCluster(String url, String alternatives) {
        return new InputException(
                "Tasks on a cluster can't reach " + url + ", which lives in one program's memory. Use " + alternatives
                        + ", or run on this machine with -jt local.");
    }
}
