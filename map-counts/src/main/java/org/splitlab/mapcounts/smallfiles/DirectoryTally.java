package org.splitlab.mapcounts.smallfiles;

import org.splitlab.mapcounts.smallfiles.SmallFiles.Figures;

/** The sums over files that can be merged with each other. */
final class DirectoryTally {
    /** Its place in the order in which directories were met. */
    final int index;

    private long files;
    private long bytes;
    private long maps;
    private long smallFiles;
    private long smallBytes;
    private long smallBlocks;

    DirectoryTally(int index) {
        this.index = index;
    }

    void add(long size, long blocks, long fileMaps, boolean small) {
        files++;
        bytes = Math.addExact(bytes, size);
        maps += fileMaps;
        if (small) {
            smallFiles++;
            smallBytes += size;
            smallBlocks += blocks;
        }
    }

    void add(DirectoryTally other) {
        files += other.files;
        bytes = Math.addExact(bytes, other.bytes);
        maps += other.maps;
        smallFiles += other.smallFiles;
        smallBytes += other.smallBytes;
        smallBlocks += other.smallBlocks;
    }

    long bytes() {
        return bytes;
    }

    long files() {
        return files;
    }

    /** The small files become as few of equal size as the target allows, and the others stay. */
    Figures figures(TargetSize targetSize, long blockSize) {
        if (smallFiles < 2) {
            return new Figures(files, smallFiles, bytes, maps, files, 0);
        }
        long merged = targetSize.merged(smallBytes);
        long mergedBlocks = merged * ceilDiv(ceilDiv(smallBytes, merged), blockSize);
        long objectsSaved = Math.max(0, smallFiles + smallBlocks - merged - mergedBlocks);
        return new Figures(files, smallFiles, bytes, maps, files - smallFiles + merged, objectsSaved);
    }

    static long ceilDiv(long dividend, long divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }
}
