package org.splitlab.formats.files.listing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.functional.CallableRaisingIOE;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.requests.RequestPool;

/** Expands Hadoop's globs. Its own expansion fails in a directory where any name holds a colon, and takes {@code a[1].txt} for a pattern. */
final class Globs {
    private static final Pattern SPECIAL = Pattern.compile("[*?\\[{\\\\]");

    /** The entries of a directory that one step of a glob stands for: one that has that very name, or those that fit it. */
    private record Matches(Path directory, List<Path> named, List<FileStatus> fitting) {}

    private Globs() {}

    /** The path itself if it exists or holds no pattern; otherwise what it matches. */
    static List<Path> expand(FileSystem fs, Path input, NameFilter names, RequestPool pool) throws IOException {
        String text = input.toUri().getPath();
        if (!SPECIAL.matcher(text).find() || fs.exists(input)) {
            return List.of(input);
        }
        List<Path> matches = new ArrayList<>();
        for (String pattern : GlobExpander.expand(text)) {
            List<Path> reached = List.of(new Path(input, Path.SEPARATOR));
            for (String step : org.apache.hadoop.util.StringUtils.getStrings(pattern, Path.SEPARATOR)) {
                List<Path> children = new ArrayList<>();
                for (CallableRaisingIOE<Matches> found :
                        pool.sendAll(reached, directory -> match(fs, directory, step))) {
                    children.addAll(accepted(fs, found.apply(), names));
                }
                reached = children;
            }
            matches.addAll(reached);
        }
        if (matches.isEmpty()) {
            throw InputListing.fault(input, "doesn't exist, and as a pattern matches nothing.");
        }
        return matches;
    }

    private static GlobFilter compile(Path directory, String step) throws InputException {
        try {
            return new GlobFilter(step);
        } catch (IOException e) {
            throw InputListing.fault(
                    new Path(directory, new Path(null, null, step)),
                    "doesn't exist, and as a pattern matches nothing: a bracket is left open.");
        }
    }

    private static Matches match(FileSystem fs, Path directory, String step) throws IOException {
        if (fs.getFileStatus(directory).isDirectory()) {
            Path literal = new Path(directory, new Path(null, null, step));
            if (fs.exists(literal)) {
                return new Matches(directory, List.of(literal), List.of());
            }
            if (SPECIAL.matcher(step).find()) {
                GlobFilter pattern = compile(directory, step);
                return new Matches(
                        directory,
                        List.of(),
                        Arrays.stream(fs.listStatus(directory))
                                .filter(child -> pattern.accept(child.getPath()))
                                .toList());
            }
        }
        return new Matches(directory, List.of(), List.of());
    }

    private static List<Path> accepted(FileSystem fs, Matches matches, NameFilter names) throws IOException {
        if (matches.fitting.isEmpty()) {
            return matches.named;
        }
        List<FileStatus> picked = matches.fitting.stream()
                .filter(child -> names.accepts(child.getPath(), child.getPath().getName()))
                .toList();
        if (fs instanceof FlatListings store) {
            store.expect(matches.directory, picked);
        }
        return picked.stream().map(FileStatus::getPath).toList();
    }
}
