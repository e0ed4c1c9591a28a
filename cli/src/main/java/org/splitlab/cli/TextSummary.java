package org.splitlab.cli;

import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.wordcount.TextRun;
import org.splitlab.wordcount.TextRun.InputSummary;

/** The closing summary of a job over text, for people or as JSON. */
final class TextSummary extends Summary {
    TextSummary(Invocation invocation, TextRun run) {
        super(invocation, run.output(), run.notices());
        InputSummary input = run.input();
        String skipped = input.skipped() == 0
                ? ""
                : "; skipped " + Numbers.count(input.skipped(), "name") + " starting with _ or .";
        add("Input", Numbers.count(input.files(), "file") + ", " + ByteSize.format(input.bytes()) + skipped);
        add("Maps", Numbers.grouped(run.maps()));
        put("files", input.files())
                .put("bytes", input.bytes())
                .put("skipped", input.skipped())
                .put("maps", run.maps());
    }
}
