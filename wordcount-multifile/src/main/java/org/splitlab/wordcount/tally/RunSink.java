package org.splitlab.wordcount.tally;

import java.io.IOException;
import org.splitlab.formats.summing.CountSink;

/** Takes runs of counts. Within a run the words are distinct and come in byte order. */
public interface RunSink extends CountSink {
    void endRun() throws IOException;
}
