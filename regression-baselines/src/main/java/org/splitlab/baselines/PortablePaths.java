package org.splitlab.baselines;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.messages.UsageException;

/**
 * Paths as a baseline holds them: a local one relative to the baseline's directory, and one on the default file system
 * without the server's address.
 */
final class PortablePaths {
    private static final Pattern WITH_SCHEME = Pattern.compile("[^/]*:/.*", Pattern.DOTALL);
    private static final Pattern DATABASE_FILE =
            Pattern.compile("(jdbc:(?:h2|sqlite):)(?:file:|nio:)?+(?!\\p{Alpha}{2,}:|:)([^;?]+)(.*)", Pattern.DOTALL);
    private static final Pattern PATH_IN_TEXT =
            Pattern.compile("(?<![^\\s=,(\\['])(file:(?://)?|hdfs://[\\w.:-]+)?/[^/\\s,:\\])\\x00][^\\s,:\\])\\x00]*");

    private final Path baseline;
    private final Path directoryAsTyped;
    private final Path directory;
    private final Configuration conf;
    private final URI defaultFileSystem;

    PortablePaths(Path baseline, Configuration conf) throws IOException {
        Path file = Files.isSymbolicLink(baseline) ? baseline.toRealPath() : baseline.toAbsolutePath();
        this.baseline = baseline;
        this.directoryAsTyped = file.resolveSibling("").normalize();
        this.directory = canonical(file.resolveSibling(""));
        this.conf = conf;
        this.defaultFileSystem = FileSystem.getDefaultUri(conf);
    }

    /** The same baseline's paths under a configuration that may have another default file system. */
    PortablePaths under(Configuration other) throws IOException {
        return new PortablePaths(baseline, other);
    }

    /** The saved form of a Hadoop path, which may be a glob. */
    String save(org.apache.hadoop.fs.Path path) throws IOException {
        if (Objects.toString(path.toUri().getAuthority(), "").matches(".*:.*@.*")) {
            throw new UsageException("A path holds a password, and a baseline must not. Give it as a Hadoop setting.");
        }
        path = DirectLocalFileSystem.forPath(path, conf).makeQualified(path);
        return DirectLocalFileSystem.isLocal(path) ? saveLocal(path.toUri().getPath()) : name(path);
    }

    /** Where symbolic links offer several ways from the baseline to the path, the shortest is likeliest to last. */
    String saveLocal(String typed) throws IOException {
        Path path = Path.of(typed).toAbsolutePath().normalize();
        Path real = canonical(path);
        Path asTyped = directoryAsTyped.relativize(path);
        boolean leadsThere = canonical(directory.resolve(asTyped).normalize()).equals(real);
        String relative = Stream.of(leadsThere ? asTyped : directory.relativize(path), directory.relativize(real))
                .min(Comparator.comparingInt(Path::getNameCount))
                .orElseThrow()
                .toString();
        return relative.isEmpty() ? "." : WITH_SCHEME.matcher(relative).matches() ? "./" + relative : relative;
    }

    /** The path for this machine, as a user would type it for Hadoop. */
    String restore(String saved) {
        return WITH_SCHEME.matcher(saved).matches() ? saved : "file:" + restoreLocal(saved);
    }

    Path restoreLocal(String saved) {
        return directory.resolve(saved).normalize();
    }

    /** A JDBC URL whose database file, if it names one, is relative to the baseline. */
    String saveUrl(String url) throws IOException {
        Matcher file = DATABASE_FILE.matcher(url);
        if (!file.matches()) {
            return url;
        }
        String path = file.group(2).replaceFirst("^~", Matcher.quoteReplacement(System.getProperty("user.home")));
        return file.group(1) + "./" + saveLocal(path) + file.group(3);
    }

    String restoreUrl(String saved) {
        Matcher file = DATABASE_FILE.matcher(saved);
        return file.matches() ? file.group(1) + restoreLocal(file.group(2)) + file.group(3) : saved;
    }

    /** The name of a file that was listed under a restored path. */
    String name(org.apache.hadoop.fs.Path file) {
        URI uri = file.toUri();
        if (DirectLocalFileSystem.isLocal(file)) {
            return directory.relativize(Path.of(uri.getPath())).toString();
        }
        boolean onDefault = uri.getScheme().equals(defaultFileSystem.getScheme())
                && Objects.equals(uri.getAuthority(), defaultFileSystem.getAuthority());
        return onDefault ? uri.getScheme() + "://" + uri.getPath() : file.toString();
    }

    /** Whether an absolute path and the baseline have a directory in common, other than the root. */
    boolean sharesDirectoryWith(Path path) {
        return Stream.of(directory, directoryAsTyped)
                .anyMatch(own ->
                        own.getNameCount() > 0 && path.startsWith(own.getRoot().resolve(own.getName(0))));
    }

    /** Free text, such as a split's, with the paths in it as {@link #name} gives them. */
    String shorten(String text) {
        return PATH_IN_TEXT.matcher(text).replaceAll(match -> {
            org.apache.hadoop.fs.Path path =
                    new org.apache.hadoop.fs.Path(match.group(1) == null ? "file:" + match.group() : match.group());
            boolean isPath = match.group(1) != null || sharesDirectoryWith(Path.of(match.group()));
            return Matcher.quoteReplacement(isPath ? name(path) : match.group());
        });
    }

    /** Unlike {@code toRealPath}, it takes a path that doesn't exist. */
    private static Path canonical(Path path) throws IOException {
        return new File(path.toString()).getCanonicalFile().toPath();
    }
}
