package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.Words;
import org.splitlab.mapcounts.files.Listing;

/**
 * The saved output of {@code hdfs dfs -ls -R FOLDER}, taken as a job would take FOLDER: names that begin with {@code _}
 * or {@code .} are hidden, and what lies in a subfolder is seen only by a format that descends.
 */
final class SavedListing {
    /** HDFS allows a path 8,000 characters. */
    private static final int MAX_LINE = 16_384;

    private final SavedText text;
    private final ImaginedFiles files;
    private final long blockSize;
    private final OptionalInt replication;
    private final Map<String, Boolean> folderIsHidden = new HashMap<>();
    private final Map<Path, LocatedFileStatus> seen = new HashMap<>();
    private boolean anyEntry;
    private boolean rounded;

    /** @param replication in the place of each file's own */
    SavedListing(SavedText text, ImaginedFiles files, long blockSize, OptionalInt replication) {
        this.text = text;
        this.files = files;
        this.blockSize = blockSize;
        this.replication = replication;
    }

    void read() throws IOException {
        long number = 1;
        try (Reader in = text.open()) {
            for (Lines lines = new Lines(in); lines.next(); number++) {
                ListingLine.parse(lines.line.toString()).ifPresent(this::add);
            }
        } catch (CharacterCodingException e) {
            throw text.notText();
        } catch (IllegalArgumentException e) {
            throw text.fault(number, String.valueOf(e.getMessage()));
        }
        if (!anyEntry) {
            throw text.fault("it lists no files. Save the output of hdfs dfs -ls -R FOLDER.");
        }
        if (rounded) {
            files.listing().notice("The listing's sizes were rounded by -h, so a count may be off by a little.");
        }
    }

    private void add(ListingLine entry) {
        anyEntry = true;
        rounded |= entry.rounded();
        int slash = entry.path().lastIndexOf('/');
        Boolean parentHidden =
                slash < 0 ? null : folderIsHidden.get(entry.path().substring(0, slash));
        boolean nested = parentHidden != null;
        Path path = UserPaths.parse(entry.path());
        boolean hidden = Boolean.TRUE.equals(parentHidden) || Listing.isHidden(path);
        if (entry.folder()) {
            files.reserve(1, 0, blockSize);
            folderIsHidden.put(entry.path(), hidden);
        }
        if (hidden || (entry.folder() && nested)) {
            return;
        }
        if (entry.folder()) {
            files.listing().subfolder(path);
            return;
        }
        files.reserve(1, entry.size(), blockSize);
        LocatedFileStatus earlier = seen.get(path);
        if (earlier != null) {
            files.listing().reached(earlier, nested);
            return;
        }
        int copies = replication.orElse(Math.max(1, Math.min(Limits.REPLICATION, entry.replication())));
        LocatedFileStatus file = files.add(path, entry.size(), blockSize, files.placed(copies), nested);
        seen.put(file.getPath(), file);
    }

    /** {@code BufferedReader.readLine} would fill the heap with a file that has no line ends. */
    private static final class Lines {
        private final Reader in;
        private final StringBuilder line = new StringBuilder();
        private final char[] buffer = new char[8192];
        private int position;
        private int end;
        private char previous;

        Lines(Reader in) {
            this.in = in;
        }

        boolean next() throws IOException {
            line.setLength(0);
            while (position < end || fill()) {
                boolean afterReturn = previous == '\r';
                previous = buffer[position++];
                if (previous == '\r' || (previous == '\n' && !afterReturn)) {
                    return true;
                }
                if (previous != '\n' && line.append(previous).length() > MAX_LINE) {
                    throw new IllegalArgumentException(
                            "it is longer than " + Words.count(MAX_LINE, "character") + ", so this is no listing.");
                }
            }
            return !line.isEmpty();
        }

        private boolean fill() throws IOException {
            position = 0;
            end = in.read(buffer);
            return end > 0;
        }
    }
}
