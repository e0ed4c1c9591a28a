package org.splitlab.mapcounts.engines;

import java.util.List;
import java.util.Set;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.files.FileFormat;

/** A model of an engine's rule. It plans the kind of file that the input has most of, among those that it can read. */
abstract class EngineFormat extends FileFormat {
    private final Set<FileKind> readable;

    EngineFormat(String label, String className, Set<FileKind> readable, Setting... settings) {
        super(label, className, settings);
        this.readable = readable;
    }

    @Override
    protected final FileKind kindToRead(List<FileKind> held) {
        return held.stream().filter(readable::contains).findFirst().orElse(FileKind.TEXT);
    }

    @Override
    public final boolean isInputFormat() {
        return false;
    }

    @Override
    public final String whyNoMoreMaps() {
        return "One " + taskNoun()
                + " reads all of a row group, a stripe, or a file that is not splittable, such as gzip.";
    }
}
