package org.splitlab.mapcounts.sources.listings;

import static org.splitlab.mapcounts.sources.listings.Fields.afterBlanks;
import static org.splitlab.mapcounts.sources.listings.Fields.afterNumber;
import static org.splitlab.mapcounts.sources.listings.Fields.afterShape;
import static org.splitlab.mapcounts.sources.listings.Fields.beforeBlanks;
import static org.splitlab.mapcounts.sources.listings.Fields.beforeWord;

import java.util.List;
import java.util.function.Consumer;
import org.splitlab.messages.ByteSize;

/** Reads {@code hdfs dfs -ls}: permissions, replication, owner, group, size, date, time and path. */
final class LsParser implements LineParser {
    private static final int PERMISSIONS_LENGTH = 10;
    private static final int MAX_REPLICATION_DIGITS = 5;

    private final Consumer<Entry> entries;
    private boolean rounded;

    LsParser(Consumer<Entry> entries) {
        this.entries = entries;
    }

    static boolean recognizes(String line) {
        return isError(line) || afterPermissions(line) >= 0 || lostItsBeginning(line);
    }

    @Override
    public boolean accept(String line) {
        int replicationStart = afterPermissions(line);
        if (replicationStart < 0 && !recognizes(line)) {
            return false;
        }
        if (isError(line)) {
            throw LineParser.failedHere("ls");
        }
        boolean replicated = !line.startsWith("-", replicationStart);
        int replicationEnd = replicated ? afterNumber(line, replicationStart) : replicationStart + 1;
        int date = findDate(line);
        int sizeEnd = beforeBlanks(line, date);
        if (afterBlanks(line, replicationEnd) < 0
                || replicationEnd - replicationStart > MAX_REPLICATION_DIGITS
                || sizeEnd <= replicationEnd) {
            throw LineParser.notWhole("hdfs dfs -ls", "-rw-r--r-- 3 owner group 1024 2025-01-31 12:00 /data/a.txt");
        }
        long size = sizeBefore(line, sizeEnd);
        String path = line.substring(pathAfter(line, date));
        int replication = replicated ? (int) Math.max(1, Fields.number(line, replicationStart)) : 1;
        entries.accept(line.charAt(0) == 'd' ? Entry.directory(path) : Entry.file(path, size, replication, 0, 0));
        return true;
    }

    @Override
    public List<String> finish() {
        return rounded
                ? List.of("The listing's sizes were rounded by -h, so a count may be off by a little.")
                : List.of();
    }

    /** Owner and group may be blank or hold spaces, so the size is found from the right. */
    private long sizeBefore(String line, int end) {
        int start = beforeWord(line, end);
        if (afterNumber(line, start) == end) {
            return Fields.number(line, start);
        }
        String size = line.substring(start, end);
        if (!Character.isLetter(line.charAt(end - 1))) {
            return ByteSize.parse(size);
        }
        rounded = true;
        int numberEnd = beforeBlanks(line, start);
        String number = size.length() == 1 ? line.substring(beforeWord(line, numberEnd), numberEnd) : "";
        return ByteSize.parse((number + size).replace(',', '.'));
    }

    private static boolean isError(String line) {
        return line.startsWith("ls: ") || line.startsWith("-ls: ");
    }

    private static boolean lostItsBeginning(String line) {
        int date = findDate(line);
        return date >= 0 && line.indexOf('/', date) >= 0;
    }

    private static int afterPermissions(String line) {
        if (line.length() <= PERMISSIONS_LENGTH || "-dl".indexOf(line.charAt(0)) < 0) {
            return -1;
        }
        for (int i = 1; i < PERMISSIONS_LENGTH; i++) {
            switch (line.charAt(i)) {
                case '-', 'r', 'w', 'x', 's', 'S', 't', 'T' -> {}
                default -> {
                    return -1;
                }
            }
        }
        boolean hasAcl = "+.@".indexOf(line.charAt(PERMISSIONS_LENGTH)) >= 0;
        return afterBlanks(line, PERMISSIONS_LENGTH + (hasAcl ? 1 : 0));
    }

    /** The first date that has a word before it, and a time and a path after it. */
    private static int findDate(String line) {
        for (int colon = line.indexOf(':'); colon >= 0; colon = line.indexOf(':', colon + 1)) {
            int date = beforeBlanks(line, colon - 2) - Fields.DATE.length();
            if (beforeBlanks(line, date) < date && pathAfter(line, date) >= 0) {
                return date;
            }
        }
        return -1;
    }

    private static int pathAfter(String line, int date) {
        return afterBlanks(line, afterShape(line, afterBlanks(line, afterShape(line, date, Fields.DATE)), Fields.TIME));
    }
}
