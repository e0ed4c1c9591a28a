package org.splitlab.formats.files.reading;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.files.codecs.Decompressors;
import org.splitlab.formats.files.codecs.FileType;

/** One text, plain or compressed, outside a job. It never seeks, so a pipe will do. */
public final class Decompressed {
    private Decompressed() {}

    public static InputStream open(Path file, InputStream stored) throws IOException {
        Codecs codecs = new Codecs(new Configuration(false));
        Layer text = Layer.ofFile(file, stored);
        for (FileType type = text.type(codecs); type != FileType.TEXT; type = text.type(codecs)) {
            text = decompress(text, type, codecs);
        }
        return text;
    }

    private static Layer decompress(Layer layer, FileType type, Codecs codecs) throws IOException {
        if (type.isRefused()) {
            throw ReadFaults.refused(layer.name(), type);
        }
        if (type.handling == FileType.Handling.UNPACK) {
            throw ReadFaults.of(layer.name(), "it is a " + type.label + " archive. Unpack it first.");
        }
        return layer.decompressed(type, () -> decoder(layer, type, codecs));
    }

    static InputStream decoder(Layer layer, FileType type, Codecs codecs) throws IOException {
        if (type == FileType.ADDED_CODEC || type == FileType.ZLIB) {
            String name = type == FileType.ZLIB ? ".deflate" : layer.fileName();
            return codecs.ofName(name).orElseThrow().createInputStream(layer);
        }
        return Decompressors.open(type, layer);
    }
}
