package org.splitlab.labs.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.splitlab.labs.code.InputFile;
import org.splitlab.testdata.TextCodec;

/** Makes a text file line by line, and notes each line's record as it goes. So no reader is needed to know them. */
final class LineWriter {
    private static final int MAX_LINE_BYTES = 90;

    private final SeededValues values;
    private final String name;
    private final TextCodec codec;
    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private final List<InputFile.Line> lines = new ArrayList<>();

    LineWriter(SeededValues values, String stem, TextCodec codec) {
        this.values = values;
        this.name = stem + ".txt" + codec.suffix();
        this.codec = codec;
    }

    /** Files of one size before compression, numbered from 1. */
    static List<InputFile> files(SeededValues values, String stem, TextCodec codec, int count, int bytes)
            throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            files.add(new LineWriter(values, stem + "-" + number, codec)
                    .fillTo(bytes)
                    .finish());
        }
        return files;
    }

    LineWriter add(String line, String lineEnd) {
        lines.add(new InputFile.Line(name + ":" + text.size(), line));
        text.writeBytes((line + lineEnd).getBytes(UTF_8));
        return this;
    }

    /** Adds a line of exactly this many bytes before its end. It begins with its number, which tells it from others. */
    LineWriter addWords(int bytes, String lineEnd) {
        StringBuilder line = new StringBuilder().append(lines.size() + 1);
        while (line.length() < bytes) {
            line.append(' ').append(values.word());
        }
        return add(line.substring(0, bytes - 1) + ".", lineEnd);
    }

    /** Adds lines of various lengths, so that the next one starts at this offset. */
    LineWriter fillTo(int offset) {
        while (text.size() < offset) {
            int left = offset - text.size();
            addWords(left <= MAX_LINE_BYTES ? left - 1 : values.between(30, 60), "\n");
        }
        return this;
    }

    InputFile finish() throws IOException {
        return new InputFile(name, codec.compress(text.toByteArray()), codec != TextCodec.NONE, lines);
    }
}
