package org.splitlab.mapcounts.sources.listings;

import static org.splitlab.mapcounts.sources.listings.Fields.after;
import static org.splitlab.mapcounts.sources.listings.Fields.afterNumber;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/** Reads {@code hdfs fsck -files}, with or without {@code -blocks}, {@code -locations} and {@code -racks}. */
final class FsckParser implements LineParser {
    private static final String HEADER = "FSCK started by ";
    private static final String DIRECTORY = " <dir>";
    private static final String LENGTH = " len=";
    private static final Pattern TOTAL =
            Pattern.compile("Total files:\\s+(\\d{1,18})(?: \\(Files currently being written: (\\d{1,18})\\))?");

    private final Consumer<Entry> entries;
    private final long usualBlockSize;
    private @Nullable FsckFile file;
    private boolean withBlocks;
    private boolean awaitsSummary;
    private long files;
    private long filesInSummary;
    private long unlistedOpenFiles;
    private long openFiles;
    private long lostBlocks;

    FsckParser(Consumer<Entry> entries, long usualBlockSize) {
        this.entries = entries;
        this.usualBlockSize = usualBlockSize;
    }

    static boolean recognizes(String line) {
        return line.startsWith(HEADER)
                || (line.startsWith("/") && (line.endsWith(DIRECTORY) || FsckFile.parse(line) != null));
    }

    @Override
    public boolean accept(String dotted) {
        String line = dotted.startsWith(".") ? StringUtils.stripStart(dotted, ".") : dotted;
        if (line.startsWith("/")) {
            acceptPath(line);
        } else if (line.startsWith(". ", afterNumber(line, 0))) {
            acceptBlock(line);
        } else {
            acceptOther(line);
            return false;
        }
        return true;
    }

    private void acceptPath(String line) {
        if (line.endsWith(DIRECTORY)) {
            endFile();
            entries.accept(Entry.directory(line.substring(0, line.length() - DIRECTORY.length())));
            return;
        }
        FsckFile next = FsckFile.parse(line);
        if (next != null) {
            endFile();
            file = next;
        } else if (!line.endsWith(" <symlink>") && !line.contains(": ")) {
            // With a colon it is a remark on a block, such as "/a: CORRUPT blockpool".
            throw LineParser.notWhole(
                    "hdfs fsck", "/data/a.txt 1024 bytes, replicated: replication=3, 1 block(s):  OK");
        }
    }

    /** Reads {@code 0. BP-1:blk_1_1 len=10 Live_repl=2  [replica, replica]}. */
    private void acceptBlock(String line) {
        int length = after(line, line.indexOf(LENGTH), LENGTH);
        int end = afterNumber(line, length);
        int replicas = line.indexOf('[', end);
        if (file == null || !line.startsWith(" ", end) || (replicas >= 0 && !line.endsWith("]"))) {
            throw new UsageException("the listing is truncated or damaged: this is not a whole block of a listed file. "
                    + "Run fsck again.");
        }
        withBlocks = true;
        boolean lost = line.startsWith(" MISSING!", end) || line.startsWith(" Live_repl=0", end);
        lostBlocks += lost ? 1 : 0;
        file.addBlock(Fields.number(line, length), replicas < 0 ? "" : line.substring(replicas + 1, line.length() - 1));
    }

    private void acceptOther(String line) {
        Matcher total = TOTAL.matcher(line);
        if (line.startsWith(HEADER)) {
            requireSummary();
            awaitsSummary = true;
        } else if (line.startsWith("Status: ")) {
            endFile();
            awaitsSummary = false;
        } else if (total.lookingAt()) {
            filesInSummary += Long.parseLong(total.group(1));
            unlistedOpenFiles += total.group(2) == null ? 0 : Long.parseLong(total.group(2));
        } else if (line.startsWith("Fsck on path '")
                || (line.startsWith("Path '") && line.endsWith("does not exist"))) {
            throw new UsageException("the listing is incomplete, since fsck failed: " + line + ". Run it again.");
        }
    }

    private void endFile() {
        if (file != null) {
            entries.accept(file.toEntry(withBlocks, usualBlockSize));
            files++;
            openFiles += file.isOpen() ? 1 : 0;
            file = null;
        }
    }

    private void requireSummary() {
        if (awaitsSummary) {
            throw new UsageException(
                    "the listing is truncated: fsck's output ends before its summary. Run fsck again.");
        }
    }

    @Override
    public List<String> finish() {
        requireSummary();
        endFile();
        if (files < filesInSummary) {
            throw new UsageException(
                    "it lists " + Numbers.grouped(files) + " of the " + Numbers.count(filesInSummary, "file")
                            + " that its summary counts. Save the whole output of " + Tool.FSCK.command + ".");
        }
        List<String> notices = new ArrayList<>();
        if (unlistedOpenFiles > 0) {
            notices.add("fsck left out " + Numbers.count(unlistedOpenFiles, "file")
                    + " being written, which a job would read. Add -openforwrite to list such files.");
        }
        if (openFiles > 0) {
            notices.add("The listing has " + Numbers.count(openFiles, "file")
                    + " being written. Such a file may be longer than the NameNode knows.");
        }
        if (lostBlocks > 0) {
            notices.add("fsck found " + Numbers.count(lostBlocks, "block")
                    + " missing or with no live replica. A map that reads a missing or corrupt block fails.");
        }
        return notices;
    }
}
