package org.splitlab.mapcounts.sources.listings;

import static org.splitlab.mapcounts.sources.listings.Fields.after;
import static org.splitlab.mapcounts.sources.listings.Fields.afterNumber;
import static org.splitlab.mapcounts.sources.listings.Fields.afterShape;
import static org.splitlab.mapcounts.sources.listings.Fields.number;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.splitlab.messages.UsageException;

/**
 * Reads {@code hdfs oiv -p Delimited}: Path, Replication, ModificationTime, AccessTime, PreferredBlockSize, BlocksCount,
 * FileSize, NSQUOTA, DSQUOTA, Permission, UserName, GroupName, and what options add.
 */
final class OivParser implements LineParser {
    private static final String TIME = Fields.DATE + " " + Fields.TIME;
    private static final Pattern HEADER = Pattern.compile("Path(.{1,8})Replication\\1ModificationTime\\1");
    private static final Pattern TWO_TIMES =
            Pattern.compile("\\d\\d:\\d\\d(\\D{1,8})\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d\\1\\d+\\1");

    private final Consumer<Entry> entries;
    private final String delimiter;

    /** The start of a path that a carriage return has broken, since {@code oiv} quotes that but doesn't escape it. */
    private String unclosed = "";

    /** @param first a line that it {@link #recognizes}, which shows the delimiter */
    OivParser(Consumer<Entry> entries, String first) {
        this.entries = entries;
        this.delimiter = delimiterOf(first);
    }

    static boolean recognizes(String line) {
        return !delimiterOf(line).isEmpty();
    }

    private static String delimiterOf(String line) {
        Matcher matcher = (beginsWithPath(line) ? TWO_TIMES : HEADER).matcher(line);
        return (beginsWithPath(line) ? matcher.find() : matcher.lookingAt()) ? matcher.group(1) : "";
    }

    private static boolean beginsWithPath(String line) {
        return line.startsWith("/") || line.startsWith("\"/");
    }

    @Override
    public boolean accept(String next) {
        String line = unclosed.isEmpty() ? next : unclosed + '\r' + next;
        if (!beginsWithPath(line)) {
            if (recognizes(line)
                    || !line.contains(delimiter)
                    || !TWO_TIMES.matcher(line).find()) {
                return false;
            }
            throw damaged();
        }
        // A path may hold the delimiter, so it ends where the other fields fit.
        for (int end = line.indexOf(delimiter); end >= 0; end = line.indexOf(delimiter, end + 1)) {
            int replication = end + delimiter.length();
            int blockSize = afterTime(line, afterTime(line, afterCount(line, replication)));
            if (blockSize >= 0) {
                unclosed = "";
                add(line, unescaped(line.substring(0, end)), replication, blockSize);
                return true;
            }
        }
        if (line.charAt(0) != '"'
                || StringUtils.countMatches(line, '"') % 2 == 0
                || line.length() > ListingReader.MAX_LINE) {
            throw damaged();
        }
        unclosed = line;
        return true;
    }

    private void add(String line, String path, int replication, int blockSize) {
        int blocks = afterCount(line, blockSize);
        int size = afterCount(line, blocks);
        int permission = afterField(line, afterField(line, afterCount(line, size)));
        if (afterField(line, afterField(line, permission)) < 0) {
            throw damaged();
        }
        if (number(line, blockSize) > 0) {
            int replicas = (int) Math.max(1, Math.min(Short.MAX_VALUE, number(line, replication)));
            entries.accept(
                    Entry.file(path, number(line, size), replicas, number(line, blockSize), number(line, blocks)));
        } else if (line.charAt(permission) != '-') {
            // What has no block size and is no directory is a symbolic link.
            entries.accept(Entry.directory(path));
        }
    }

    @Override
    public List<String> finish() {
        if (!unclosed.isEmpty()) {
            throw new UsageException("it is truncated: it ends inside a quoted path. Run oiv again.");
        }
        return List.of();
    }

    /** Hadoop 3 quotes a path as CSV does, and then escapes its line feeds. */
    private static String unescaped(String path) {
        if (path.charAt(0) != '"') {
            return path;
        }
        if (!path.endsWith("\"")) {
            throw damaged();
        }
        return path.substring(1, path.length() - 1)
                .replace("\"\"", "\"")
                .replace("%x0D%x0A", "\r\n")
                .replace("%x0A", "\n");
    }

    private int afterCount(String line, int start) {
        return after(line, afterNumber(line, start), delimiter);
    }

    private int afterTime(String line, int start) {
        return after(line, afterShape(line, start, TIME), delimiter);
    }

    private int afterField(String line, int start) {
        return start < 0 ? -1 : after(line, line.indexOf(delimiter, start), delimiter);
    }

    private static UsageException damaged() {
        return new UsageException(
                "this is not a whole line of hdfs oiv -p Delimited, which has 12 fields, from Path to GroupName. "
                        + "Give the file as oiv wrote it, and not as a spreadsheet saved it.");
    }
}
