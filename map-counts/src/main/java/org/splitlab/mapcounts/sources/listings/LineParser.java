package org.splitlab.mapcounts.sources.listings;

import java.util.List;
import org.splitlab.messages.UsageException;

/** Turns one tool's lines into entries. Each of ten million lines comes here, so a good one meets no regular expression. */
interface LineParser {
    /**
     * Returns false for what else a terminal shows, such as a prompt or a log line.
     *
     * @throws UsageException for a damaged entry, or for an error from the tool that means entries are missing
     */
    boolean accept(String line);

    /**
     * Returns what the user should know of the listing.
     *
     * @throws UsageException if it can be seen to be truncated
     */
    default List<String> finish() {
        return List.of();
    }

    static UsageException failedHere(String tool) {
        return new UsageException("the listing is incomplete, since " + tool
                + " failed here. List the files again, or delete this line if the rest is enough.");
    }

    static UsageException notWhole(String tool, String example) {
        return new UsageException("this is not a whole line of " + tool + ", such as " + example);
    }
}
