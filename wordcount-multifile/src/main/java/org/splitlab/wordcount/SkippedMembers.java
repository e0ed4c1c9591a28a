package org.splitlab.wordcount;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.splitlab.formats.files.ArchiveCounter;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.messages.Numbers;

/** The closing notice about members of archives that were not read. */
final class SkippedMembers {
    private SkippedMembers() {}

    static Optional<String> notice(FinishedJob job) {
        long hidden = job.count(ArchiveCounter.HIDDEN_MEMBERS);
        long links = job.count(ArchiveCounter.LINKS_AND_DEVICES);
        List<String> kinds = new ArrayList<>();
        if (hidden > 0) {
            kinds.add(Numbers.count(hidden, "member") + " under a name starting with _ or .");
        }
        if (links > 0) {
            kinds.add(Numbers.count(links, "link") + " or special file" + (links == 1 ? "" : "s"));
        }
        return kinds.isEmpty() ? Optional.empty() : Optional.of("Skipped in archives: " + String.join("; ", kinds));
    }
}
