package org.splitlab.mapcounts.sources;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.Limits;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.UsageException;

/**
 * One entry of {@code hdfs dfs -ls}: permissions, replication, owner, group, size, date, time and path.
 *
 * @param rounded whether {@code -h} wrote the size
 * @param name the path as it is written
 */
record ListingLine(boolean directory, int replication, long size, boolean rounded, String name, Path path) {
    private static final Pattern PERMISSIONS = Pattern.compile("[-dl][-rwxsStT]{9}[+.@]?\\s");
    private static final Pattern TIME = Pattern.compile("\\s\\d{4}-\\d\\d-\\d\\d\\s+\\d\\d:\\d\\d\\s+(?=\\S)");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern REPLICATION = Pattern.compile("-|\\d{1,5}");

    /**
     * Reads an entry, or returns nothing for what else a terminal shows: a prompt, a log line, "Found 3 items".
     *
     * @throws UsageException for a damaged entry, or for an error from {@code ls} that means entries are missing
     */
    static Optional<ListingLine> parse(String text) {
        String line = text.replace("\ufeff", "").strip();
        if (line.startsWith("ls: ") || line.startsWith("-ls: ")) {
            throw new UsageException("the listing is incomplete, since ls failed here. List the files again, or "
                    + "delete this line if the rest is enough.");
        }
        Matcher time = TIME.matcher(line);
        boolean begins = PERMISSIONS.matcher(line).lookingAt();
        boolean dated = time.find();
        if (!begins && !(dated && line.indexOf('/', time.end()) >= 0)) {
            return Optional.empty();
        }
        // Owner and group may be blank or hold spaces, so the size is found from the right.
        String[] fields = dated ? SPACES.split(line.substring(0, time.start())) : new String[0];
        if (!begins || fields.length < 3 || !REPLICATION.matcher(fields[1]).matches()) {
            throw new UsageException("this is not a whole line of hdfs dfs -ls, such as "
                    + "-rw-r--r-- 3 owner group 1024 2025-01-31 12:00 /data/a.txt");
        }
        String last = fields[fields.length - 1];
        boolean rounded = Character.isLetter(last.charAt(last.length() - 1));
        String size = rounded && last.length() == 1 ? fields[fields.length - 2] + last : last;
        int replication = fields[1].equals("-") ? 1 : Integer.parseInt(fields[1]);
        String name = line.substring(time.end());
        return Optional.of(new ListingLine(
                line.charAt(0) == 'd',
                Math.max(1, Math.min(Limits.REPLICATION, replication)),
                ByteSize.parse(rounded ? size.replace(',', '.') : size),
                rounded,
                name,
                UserPaths.parse(name)));
    }
}
