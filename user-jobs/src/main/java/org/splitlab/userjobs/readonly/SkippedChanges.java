package org.splitlab.userjobs.readonly;

import java.io.File;
import java.io.OutputStream;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.local.FileNames;

/** What runs in the place of each change to a file under the {@link ReadOnlyAgent}. Changed classes call it by name. */
public final class SkippedChanges {
    private static final Set<Change> SKIPPED = Collections.synchronizedSet(new LinkedHashSet<>());

    private static final StackWalker STACK = StackWalker.getInstance(
            Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));
    /** splitlab's own threads must still remove their temporary files. */
    private static final InheritableThreadLocal<Boolean> IS_DRIVER = new InheritableThreadLocal<>();

    /**
     * One change that was not made.
     *
     * @param operation the name of the method, such as {@code delete}
     * @param paths the one that would have changed; for a rename also the new name
     */
    public record Change(String operation, List<Path> paths) {
        /** Whether it would have added, removed or changed a file's data. */
        public boolean changesContents() {
            return operation.matches("(?i).*(create|append|truncate|concat|delete|rename|copy|move(From|To)).*")
                    && !operation.endsWith("OnExit");
        }

        @Override
        public String toString() {
            return operation + " of " + paths.stream().map(FileNames::show).collect(Collectors.joining(" to "));
        }
    }

    private SkippedChanges() {}

    /** From now on this thread, and those that it starts, can't delete or move a file through Java's own classes either. */
    public static void includePlainJavaOnThisThread() {
        IS_DRIVER.set(true);
    }

    public static List<Change> soFar() {
        return List.copyOf(SKIPPED);
    }

    /** The paths are the method's first and last, which may be the same. */
    public static void note(String operation, Object fileSystem, Object first, Object last) {
        Stream<Object> paths = operation.startsWith("rename") ? Stream.of(first, last) : Stream.of(last);
        SKIPPED.add(new Change(
                operation, paths.map(path -> qualified(fileSystem, (Path) path)).toList()));
    }

    private static Path qualified(Object fileSystem, Path path) {
        return fileSystem instanceof FileSystem owner
                ? path.makeQualified(owner.getUri(), owner.getWorkingDirectory())
                : path;
    }

    public static FSDataOutputStream discardingStream() {
        return new FSDataOutputStream(OutputStream.nullOutputStream(), null);
    }

    public static RuntimeException unsupported(String operation) {
        return new UnsupportedOperationException(
                "The driver calls " + operation + ", and no file may change while a job is only planned.");
    }

    /** Notes a change to local files if the user's code asks for it, and then says that it must not be made. */
    static boolean skips(String operation, File... files) {
        boolean isUsers = IS_DRIVER.get() != null || isCalledByUsersCode();
        if (isUsers) {
            SKIPPED.add(new Change(
                    operation,
                    Stream.of(files)
                            .map(file -> new Path("file", null, file.getAbsolutePath()))
                            .toList()));
        }
        return isUsers;
    }

    /** For its InputFormat, its shutdown hooks, and a pool's threads. All else comes from Java's own class loaders. */
    private static boolean isCalledByUsersCode() {
        return STACK.walk(frames ->
                frames.anyMatch(frame -> frame.getDeclaringClass().getClassLoader() instanceof URLClassLoader));
    }
}
