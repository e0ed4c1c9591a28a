package org.splitlab.formats.files.reading;

import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.formats.local.FileNames;

/**
 * Names a file, or a member of an archive as {@code archive!/member}.
 *
 * @param members what follows the file's own path; empty for the file itself
 */
record InputName(Path file, String members) {
    static InputName of(Path file) {
        return new InputName(file, "");
    }

    InputName member(String name) {
        return new InputName(file, members + "!/" + name);
    }

    /** As a {@link WordOffset} holds it. */
    String full() {
        return file + members;
    }

    /** As a message shows it. */
    String shown() {
        return FileNames.show(file) + members;
    }
}
