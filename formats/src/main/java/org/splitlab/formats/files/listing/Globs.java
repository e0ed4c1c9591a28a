package org.splitlab.formats.files.listing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.InputException;

/** Expands Hadoop's globs. Its own expansion fails in a directory where any name holds a colon, and takes {@code a[1].txt} for a pattern. */
final class Globs {
    private static final Pattern SPECIAL = Pattern.compile("[*?\\[{\\\\]");

    private Globs() {}

    /** The path itself if it exists or holds no pattern; otherwise what it matches. */
    static List<Path> expand(FileSystem fs, Path input, NameFilter names) throws IOException {
        String text = input.toUri().getPath();
        if (!SPECIAL.matcher(text).find() || fs.exists(input)) {
            return List.of(input);
        }
        List<Path> matches = new ArrayList<>();
        for (String pattern : GlobExpander.expand(text)) {
            List<Path> reached = List.of(new Path(input, Path.SEPARATOR));
            for (String step : org.apache.hadoop.util.StringUtils.getStrings(pattern, Path.SEPARATOR)) {
                List<Path> children = new ArrayList<>();
                for (Path directory : reached) {
                    addMatches(fs, directory, step, names, children);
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

    private static void addMatches(FileSystem fs, Path directory, String step, NameFilter names, List<Path> matches)
            throws IOException {
        if (!fs.getFileStatus(directory).isDirectory()) {
            return;
        }
        Path literal = new Path(directory, new Path(null, null, step));
        if (fs.exists(literal)) {
            matches.add(literal);
        } else if (SPECIAL.matcher(step).find()) {
            GlobFilter pattern = compile(directory, step);
            List<FileStatus> picked = new ArrayList<>();
            for (FileStatus child : fs.listStatus(directory)) {
                if (pattern.accept(child.getPath())
                        && names.accepts(child.getPath(), child.getPath().getName())) {
                    picked.add(child);
                    matches.add(child.getPath());
                }
            }
            if (fs instanceof FlatListings store) {
                store.expect(directory, picked);
            }
        }
    }
}
