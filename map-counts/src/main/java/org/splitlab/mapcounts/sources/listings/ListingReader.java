package org.splitlab.mapcounts.sources.listings;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.listing.NameFilter;
import org.splitlab.mapcounts.sources.SavedText;
import org.splitlab.messages.UsageException;

/** Streams the entries of a saved listing. The first line that one of the {@link Tool}s wrote says which it is. */
public final class ListingReader {
    /** HDFS allows a path 8,000 characters. */
    static final int MAX_LINE = 16_384;

    private final Consumer<Entry> entries;
    private final long usualBlockSize;
    private final DataNodes dataNodes = new DataNodes();
    private final Set<String> hiddenDirectories = new HashSet<>();
    private Tool tool = Tool.LS;
    private @Nullable LineParser parser;
    private @Nullable String root;

    /**
     * What is known only once all lines are read.
     *
     * @param root the deepest directory that holds every entry
     * @param hiddenDirectories those that {@code ls} listed with a hidden name
     */
    public record Summary(
            Tool tool, String root, Set<String> hiddenDirectories, DataNodes dataNodes, List<String> notices) {
        /** The topmost part of a path that a job over the listed directory skips for its name; null if none. */
        public @Nullable String hiddenPart(String path, boolean directory) {
            String hidden = !directory && NameFilter.isHidden(Entry.nameOf(path)) ? path : null;
            for (String part = path; !part.isEmpty(); part = Entry.parentOf(part)) {
                // One run of ls can list many directories, and names all that lie inside them.
                boolean inside = tool == Tool.LS ? hiddenDirectories.contains(part) : part.length() > root.length();
                hidden = inside && NameFilter.isHidden(Entry.nameOf(part)) ? part : hidden;
            }
            return hidden;
        }
    }

    private ListingReader(long usualBlockSize, Consumer<Entry> entries) {
        this.usualBlockSize = usualBlockSize;
        this.entries = entries;
    }

    /** The usual block size is for a file of {@code fsck} whose blocks don't show their size */
    public static Summary read(Path file, long usualBlockSize, Consumer<Entry> entries) throws IOException {
        SavedText text = new SavedText(file);
        ListingReader reader = new ListingReader(usualBlockSize, entries);
        text.forEachLine(MAX_LINE, reader::accept);
        try {
            return reader.finish();
        } catch (IllegalArgumentException e) {
            throw text.fault(String.valueOf(e.getMessage()));
        }
    }

    private void accept(String saved) {
        // Listings that were joined have a BOM each.
        String line = (saved.indexOf('\ufeff') < 0 ? saved : saved.replace("\ufeff", "")).strip();
        if (line.isEmpty() || (parser != null && parser.accept(line))) {
            return;
        }
        dataNodes.accept(line);
        for (Tool writer : Tool.values()) {
            if (writer.wrote(line)) {
                begin(writer, line);
                return;
            }
        }
    }

    private void begin(Tool writer, String line) {
        if (parser == null) {
            tool = writer;
            parser = switch (writer) {
                case FSCK -> new FsckParser(this::add, usualBlockSize);
                case OIV -> new OivParser(this::add, line);
                case S3 -> new S3Parser(this::add);
                case LS -> new LsParser(this::add);
            };
            parser.accept(line);
        } else if (writer != tool) {
            throw new UsageException("this looks like a line of " + writer.command + ", and those above like "
                    + tool.command + ". Keep one kind of listing in a file.");
        }
    }

    private void add(Entry entry) {
        String path = entry.path();
        if (root == null) {
            root = entry.directory() && !path.equals("/") ? path : Entry.parentOf(path);
        }
        while (!root.isEmpty() && !Entry.isWithin(path, root)) {
            root = Entry.parentOf(root);
        }
        if (tool == Tool.LS && entry.directory() && NameFilter.isHidden(Entry.nameOf(path))) {
            hiddenDirectories.add(path);
        }
        entries.accept(entry);
    }

    private Summary finish() {
        List<String> notices = parser == null ? List.of() : parser.finish();
        if (root == null) {
            throw new UsageException("it lists no files. Save the output of one of these: "
                    + Stream.of(Tool.LS, Tool.FSCK, Tool.OIV, Tool.S3)
                            .map(each -> each.command)
                            .collect(joining("; ")) + ".");
        }
        return new Summary(tool, root, hiddenDirectories, dataNodes, notices);
    }
}
