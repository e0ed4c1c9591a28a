package org.splitlab.mapcounts.reference;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Takes the entries of one archive in order, and passes on the files that aren't hidden. */
final class Members {
    private final FileReader reader;
    private final List<String> hiddenFiles = new ArrayList<>();
    private final List<String> linkTargets = new ArrayList<>();
    private boolean anyRead;

    /** The first entry if that is a directory, and otherwise empty. Its own names hide nothing. */
    private @Nullable String top;

    Members(FileReader reader) {
        this.reader = reader;
    }

    /** An archive's way to a member's bytes. */
    interface Content {
        InputStream open() throws IOException;
    }

    void directory(String path) {
        if (top == null) {
            top = StringUtils.substringBefore(plain(path), "/__MACOSX/");
        }
    }

    void file(String path, long size, Content content) throws IOException {
        directory("");
        if (size > 0 && isHidden(path)) {
            hiddenFiles.add(plain(path));
        } else if (size > 0) {
            anyRead = true;
            try (InputStream bytes = content.open()) {
                reader.read(path, bytes);
            }
        }
    }

    void symbolicLink(String path, String target) {
        link(path, target.startsWith("/") ? target : path + "/../" + target);
    }

    /** The target is a path from the top of the archive. */
    void link(String path, String target) {
        directory("");
        if (!isHidden(path) && isHidden(target)) {
            linkTargets.add(plain(target));
        }
    }

    /** Fails if what was skipped is all that there is, or may be what a link stands for. */
    void finish() throws IOException {
        if (hiddenFiles.isEmpty()) {
            return;
        }
        for (String target : linkTargets) {
            // The way to a hidden file may lead through a hidden link, so the directory that holds both decides.
            String directory =
                    target.substring(0, target.length() - fromHiddenName(target).length());
            if (hiddenFiles.stream().anyMatch(file -> file.startsWith(directory))) {
                throw new IOException("a link in it leads to the hidden " + StringUtils.strip(target, "/"));
            }
        }
        if (!anyRead) {
            throw new IOException("every member with bytes is hidden");
        }
    }

    private boolean isHidden(String path) {
        return !fromHiddenName(plain(path)).isEmpty();
    }

    /** The rest of a plain path from its first hidden name on; empty if it has none. */
    private String fromHiddenName(String path) {
        String shared = StringUtils.getCommonPrefix(path, top + "/");
        String rest = path.substring(shared.lastIndexOf('/') + 1);
        while (!rest.isEmpty() && (!InputWalk.isHidden(rest) || rest.startsWith("../"))) {
            rest = StringUtils.substringAfter(rest, "/");
        }
        return rest;
    }

    /** Normalized, and with a slash at each end. */
    private static String plain(String path) {
        String slashed = ("/" + path + "/").replaceAll("/(\\.?/)+", "/");
        String shorter = slashed.replaceFirst("/(?!\\.\\./)[^/]+/\\.\\./", "/");
        return shorter.equals(slashed) ? slashed : plain(shorter);
    }
}
