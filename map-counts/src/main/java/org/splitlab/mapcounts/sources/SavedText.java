package org.splitlab.mapcounts.sources;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.splitlab.formats.InputException;
import org.splitlab.messages.Numbers;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A listing or a scenario on the local disk. Its errors name the file and the line. */
record SavedText(Path file) {
    /**
     * Reads it as UTF-8, or as its BOM says. {@code BufferedReader.readLine} would fill the heap with a
     * file that has no line ends. An {@link IllegalArgumentException} from the consumer is reported with that line.
     */
    void forEachLine(int maxLength, Consumer<String> consumer) throws IOException {
        if (Files.isDirectory(file)) {
            throw fault("it is a directory, not a file.");
        }
        long number = 1;
        StringBuilder line = new StringBuilder();
        try (Reader in = new BufferedReader(new UnicodeReader(Files.newInputStream(file)))) {
            for (int previous = 0, next = in.read(); next >= 0; previous = next, next = in.read()) {
                if (next == '\r' || (next == '\n' && previous != '\r')) {
                    consumer.accept(line.toString());
                    line.setLength(0);
                    number++;
                } else if (line.length() == maxLength) {
                    throw fault(
                            number, "it is longer than the limit of " + Numbers.count(maxLength, "character") + ".");
                } else if (next != '\n') {
                    // Text that was copied from a web page has no-break spaces.
                    line.append(next == '\u00a0' ? ' ' : (char) next);
                }
            }
            consumer.accept(line.toString());
        } catch (CharacterCodingException e) {
            throw fault("it is not UTF-8 text. Save it as UTF-8, uncompressed.");
        } catch (IllegalArgumentException e) {
            throw fault(number, String.valueOf(e.getMessage()));
        }
    }

    InputException fault(String message) {
        return new InputException(file + ": " + message);
    }

    InputException fault(long line, String message) {
        return new InputException(file + ", line " + line + ": " + message);
    }
}
