package org.splitlab.formats.local;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** A small text that a user saved from an editor, which may have added a BOM. */
public final class UnicodeText {
    private UnicodeText() {}

    /** Reads up to that many bytes, in the charset of their BOM, or else as UTF-8. */
    @SuppressWarnings("deprecation") // The builder that replaces the constructor is newer than Hadoop 3.3's commons-io.
    public static String read(InputStream in, int maxBytes) throws IOException {
        // Despite its name, this reader takes any text.
        return IOUtils.toString(new XmlStreamReader(new ByteArrayInputStream(in.readNBytes(maxBytes))));
    }
}
