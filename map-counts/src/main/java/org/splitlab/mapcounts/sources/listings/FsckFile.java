package org.splitlab.mapcounts.sources.listings;

import static org.splitlab.mapcounts.sources.listings.Fields.after;
import static org.splitlab.mapcounts.sources.listings.Fields.afterNumber;
import static org.splitlab.mapcounts.sources.listings.Fields.beforeWord;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;

/** A file in the output of {@code fsck}: its own line, and then one for each block. */
final class FsckFile {
    private static final String BYTES = " bytes, ";
    private static final String REPLICATION = "replicated: replication=";
    private static final Pattern DATA_UNITS = Pattern.compile("erasure-coded: policy=\\D+([1-9]\\d?)-");

    /** HDFS takes only a block size that is a multiple of its checksum's chunk. */
    private static final int CHUNK_BYTES = 512;

    private final String path;
    private final long size;
    private final long blockCount;
    private final int replication;
    private final int dataUnits;
    private final boolean open;
    private final List<Entry.Block> blocks = new ArrayList<>(1);
    private long blockBytes;

    private FsckFile(String line, int sizeStart, int policy, int countStart, int countEnd) {
        path = line.substring(0, sizeStart - 1);
        size = Fields.number(line, sizeStart);
        blockCount = Fields.number(line, countStart);
        open = line.startsWith(" block(s), OPENFORWRITE", countEnd);
        int replicas = after(line, policy, REPLICATION);
        replication = replicas < 0 ? 0 : (int) Math.min(Short.MAX_VALUE, Fields.number(line, replicas));
        dataUnits = line.startsWith("erasure-coded", policy) ? dataUnits(line, policy) : 1;
    }

    /** Reads {@code /a 10 bytes, replicated: replication=3, 1 block(s):  OK}. Hadoop 2 leaves the middle out. */
    static @Nullable FsckFile parse(String line) {
        int countEnd = line.lastIndexOf(" block(s)");
        int sizeEnd = line.lastIndexOf(BYTES, countEnd);
        int sizeStart = beforeWord(line, sizeEnd);
        int countStart = beforeWord(line, countEnd);
        return sizeStart > 0 && afterNumber(line, sizeStart) == sizeEnd && afterNumber(line, countStart) == countEnd
                ? new FsckFile(line, sizeStart, sizeEnd + BYTES.length(), countStart, countEnd)
                : null;
    }

    private static int dataUnits(String line, int policy) {
        Matcher name = DATA_UNITS.matcher(line).region(policy, line.length());
        return name.lookingAt() ? Integer.parseInt(name.group(1)) : 1;
    }

    void addBlock(long length, String replicas) {
        // The last block of an open file may be longer than the file was a moment before.
        long within = open ? Math.min(length, size - blockBytes) : length;
        blockBytes += within;
        if (within > 0) {
            blocks.add(new Entry.Block(within, replicas));
        }
    }

    boolean isOpen() {
        return open;
    }

    /** @param withBlocks whether {@code fsck} is known to have run with {@code -blocks} */
    Entry toEntry(boolean withBlocks, long usualBlockSize) {
        if (open && withBlocks) {
            addBlock(size - blockBytes, "");
        }
        if (withBlocks && blockBytes != size) {
            throw new UsageException("the listing is truncated or damaged: the blocks of " + path + " come to "
                    + Numbers.grouped(blockBytes) + " of its " + Numbers.count(size, "byte") + ". Run fsck again.");
        }
        return new Entry(path, false, size, replication, blockSize(usualBlockSize), blockCount, blocks);
    }

    /** {@code fsck} doesn't print it, but a full block shows it. Otherwise the usual size is doubled or halved to fit. */
    private long blockSize(long usual) {
        long longest = blocks.isEmpty() ? Math.floorDiv(size - 1, Math.max(1, blockCount)) + 1 : 0;
        int shorter = 0;
        for (Entry.Block block : blocks) {
            longest = Math.max(longest, block.length());
        }
        for (int i = 0; i < blocks.size() - 1; i++) {
            shorter += blocks.get(i).length() < longest ? 1 : 0;
        }
        if (blocks.size() > 1 && shorter == 0 && longest % ((long) CHUNK_BYTES * dataUnits) == 0) {
            return longest / dataUnits;
        }
        long blockSize = usual;
        while (blocks.isEmpty()
                && blockSize > 1
                && (double) blockSize * dataUnits * (blockCount - 1) >= Math.max(1, size)) {
            blockSize /= 2;
        }
        while ((double) blockSize * dataUnits < longest) {
            blockSize *= 2;
        }
        return blockSize;
    }
}
