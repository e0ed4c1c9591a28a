package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.reading.Decompressed;
import org.splitlab.messages.Numbers;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A listing or a scenario on the local disk, plain or compressed. Its errors name the file and the line. */
public record SavedText(Path file) {
    private static final int BUFFER_CHARS = 1 << 15;

    /**
     * Reads it as UTF-8, or as its BOM says. {@code BufferedReader.readLine} would fill the heap with a
     * file that has no line ends. An {@link IllegalArgumentException} from the consumer is reported with that line.
     */
    public void forEachLine(int maxLength, Consumer<String> consumer) throws IOException {
        if (Files.isDirectory(file)) {
            throw fault("it is a directory, not a file.");
        }
        long number = 1;
        try (InputStream stored = Files.newInputStream(file);
                Reader in = new UnicodeReader(Decompressed.open(new org.apache.hadoop.fs.Path(file.toUri()), stored))) {
            char[] buffer = new char[BUFFER_CHARS];
            String rest = "";
            boolean afterReturn = false;
            for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                int skipped = afterReturn && buffer[0] == '\n' ? 1 : 0;
                afterReturn = buffer[count - 1] == '\r';
                String text = rest.concat(normalized(new String(buffer, skipped, count - skipped)));
                int start = 0;
                for (int end = text.indexOf('\n');
                        end >= 0 && end - start <= maxLength;
                        end = text.indexOf('\n', start)) {
                    consumer.accept(text.substring(start, end));
                    start = end + 1;
                    number++;
                }
                rest = text.substring(start);
                if (rest.length() > maxLength) {
                    throw fault(
                            number, "it is longer than the limit of " + Numbers.count(maxLength, "character") + ".");
                }
            }
            consumer.accept(rest);
        } catch (CharacterCodingException e) {
            throw fault("it is not UTF-8 text. Save it as UTF-8.");
        } catch (IllegalArgumentException e) {
            throw fault(number, String.valueOf(e.getMessage()));
        }
    }

    /** Text that was copied from a web page has no-break spaces. Searching is much faster than replacing nothing. */
    private static String normalized(String text) {
        String lines =
                text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
        return lines.indexOf('\u00a0') < 0 ? lines : lines.replace('\u00a0', ' ');
    }

    public InputException fault(String message) {
        return new InputException(file + ": " + message);
    }

    InputException fault(long line, String message) {
        return new InputException(file + ", line " + line + ": " + message);
    }
}
