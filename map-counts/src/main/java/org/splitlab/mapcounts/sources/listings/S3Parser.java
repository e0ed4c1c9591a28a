package org.splitlab.mapcounts.sources.listings;

import static org.splitlab.mapcounts.sources.listings.Fields.after;
import static org.splitlab.mapcounts.sources.listings.Fields.afterBlanks;
import static org.splitlab.mapcounts.sources.listings.Fields.afterNumber;
import static org.splitlab.mapcounts.sources.listings.Fields.afterShape;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/** Reads {@code aws s3 ls --recursive}: date, time, size and key. */
final class S3Parser implements LineParser {
    private static final String TIME = Fields.DATE + " 00:00:00";
    private static final String TOTAL = "Total Objects: ";
    private static final String PREFIX = "PRE ";

    /** The size, with its unit if it has one, is right-aligned to this column. */
    private static final int SIZE_END = 30;

    private static final Pattern HUMAN_READABLE = Pattern.compile("(?:(\\d{1,4}) Bytes?|(\\d+\\.\\d [KMGT]iB)) ");
    private static final Pattern CUT_SHORT = Pattern.compile("\\d[-\\d:. ]*( [a-zA-Z]{1,5})?");
    private static final Pattern ERROR = Pattern.compile(
            "(aws: \\[ERROR]: )?(An error occurred \\(|Could not connect to |Connection was closed |(Read|Connect) timeout on ).*");

    private final Consumer<Entry> entries;
    private long objects;
    private boolean rounded;

    S3Parser(Consumer<Entry> entries) {
        this.entries = entries;
    }

    static boolean recognizes(String line) {
        int size = afterBlanks(line, afterShape(line, 0, TIME));
        int end = afterNumber(line, size);
        return line.startsWith(" ", end)
                || (end >= 0 && humanReadable(line, size).lookingAt())
                || (line.startsWith(PREFIX) && line.endsWith("/"))
                || ERROR.matcher(line).matches();
    }

    @Override
    public boolean accept(String line) {
        int size = afterBlanks(line, afterShape(line, 0, TIME));
        int end = afterNumber(line, size);
        // A key may begin with "Bytes ", but then the number alone fills the column.
        if (line.startsWith(".", end) || (end < SIZE_END && line.startsWith(" Byte", end))) {
            Matcher readable = humanReadable(line, size);
            if (readable.lookingAt()) {
                rounded |= readable.group(2) != null;
                add(line.substring(readable.end()), ByteSize.parse(readable.group(readable.group(2) == null ? 1 : 2)));
                return true;
            }
        }
        if (line.startsWith(" ", end)) {
            add(line.substring(end + 1), Fields.number(line, size));
            return true;
        }
        checkOther(line);
        return false;
    }

    private static Matcher humanReadable(String line, int size) {
        return HUMAN_READABLE.matcher(line).region(size, line.length());
    }

    private void add(String key, long size) {
        objects++;
        // EMR marks a directory with a suffix, and S3A with a slash.
        if (key.endsWith("/")) {
            entries.accept(Entry.directory("/" + key.substring(0, key.length() - 1)));
        } else if (size > 0 || !key.endsWith("_$folder$")) {
            entries.accept(Entry.file(key.startsWith("/") ? key : "/".concat(key), size, 0, 0, 0));
        }
    }

    private void checkOther(String line) {
        if (line.startsWith(PREFIX)) {
            throw new UsageException("the files under this prefix are not listed. Run aws s3 ls with --recursive.");
        }
        if (ERROR.matcher(line).matches()) {
            throw LineParser.failedHere("aws");
        }
        if (CUT_SHORT.matcher(line).matches()) {
            throw LineParser.notWhole("aws s3 ls", "2025-01-31 12:00:00       1024 data/a.txt");
        }
        if (afterNumber(line, after(line, 0, TOTAL)) >= 0) {
            long total = Fields.number(line, TOTAL.length());
            if (objects < total) {
                throw new UsageException("the listing is incomplete: it has " + Numbers.grouped(objects) + " of these "
                        + Numbers.count(total, "object")
                        + ". List them again, or delete this line if the rest is enough.");
            }
            objects = 0;
        }
    }

    @Override
    public List<String> finish() {
        return rounded
                ? List.of("The listing's sizes were rounded by --human-readable, each by up to 5%, so bytes and counts "
                        + "may be off. List the files without it for exact figures.")
                : List.of();
    }
}
