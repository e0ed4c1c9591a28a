package org.splitlab.mapcounts.reference;

import java.io.IOException;
import java.io.InputStream;

/** Takes the content of one file, or of one member of an archive. */
@FunctionalInterface
interface FileReader {
    void read(String name, InputStream content) throws IOException;
}
