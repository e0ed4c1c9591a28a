package org.splitlab.cli.plans;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.cli.ShellWords;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.advice.Target;
import org.splitlab.messages.ByteSize;

/** Words the cure for files that are too large, which no setting gives: storing them in another way. */
final class RewriteText {
    /** Not a tar, and with nothing in its path that {@code hadoop fs} would take for a glob or a terminal would hide. */
    private static final Pattern PLAIN_GZIP = Pattern.compile("[^*?\\[\\]{}\\\\\\p{Cc}]*(?<!\\.tar)\\.gz");

    private RewriteText() {}

    /** On the files that one map must read all of. */
    static List<String> ofLargeFiles(Target target) {
        List<LocatedFileStatus> large = target.tooLarge();
        if (large.isEmpty()) {
            return List.of();
        }
        String files = Report.firstFew(
                large, file -> FileNames.show(file.getPath()) + " (" + ByteSize.format(file.getLen()) + ")");
        FileKind kind = target.input().kinds().get(0);
        if (kind.hasFooter()) {
            return List.of("One task reads all of a " + kind.rowGroupNoun() + ", and those of " + files
                    + " are too large. Rewrite the data with smaller ones.");
        }
        String suffix = FileKind.suffix(large.get(0).getPath().getName());
        return List.of(
                (suffix.matches("\\.t?gz") ? "gzip" : "A " + suffix + " file")
                        + " isn't splittable, so one task must read all of " + files + ".",
                "Recompress the data as bzip2, or store it uncompressed or as many smaller files. Then move the original out of the input.");
    }

    /** Copies the largest of them to bzip2, if it is gzip. Neither line replaces a file. */
    static List<String> recompress(Target target) {
        if (target.tooLarge().isEmpty()) {
            return List.of();
        }
        Path path = target.tooLarge().get(0).getPath();
        String name = FileNames.show(path);
        if (!PLAIN_GZIP.matcher(name).matches()) {
            return List.of();
        }
        String gzip = ShellWords.quote(name);
        String bzip2 = ShellWords.quote(name.replaceFirst("gz$", "bz2"));
        return List.of(
                DirectLocalFileSystem.isLocal(path)
                        ? "(set -C; gunzip < " + gzip + " | bzip2 > " + bzip2 + ")"
                        : "hadoop fs -cat " + gzip + " | gunzip | bzip2 | hadoop fs -put - " + bzip2);
    }
}
