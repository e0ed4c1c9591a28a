package org.splitlab.baselines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.InputException;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.UsageException;

/** A baseline as JSON: sorted, one value a line, and the same bytes on every machine. */
public final class BaselineFile {
    static final int MAX_BYTES = 128 << 20;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private BaselineFile() {}

    public static byte[] toBytes(AnyBaseline baseline) throws IOException {
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(lines)
                .withArrayIndenter(lines);
        byte[] bytes = (JSON.writer(layout).writeValueAsString(baseline) + "\n").getBytes(UTF_8);
        checkSize(bytes, "The baseline would be");
        return bytes;
    }

    /** Refuses a damaged file with its name, and the line or field at fault. */
    public static AnyBaseline read(Path file, Configuration conf) throws IOException {
        if (Files.isDirectory(file)) {
            throw new InputException(file
                    + (Files.isReadable(file)
                            ? " holds no baseline. 'splitlab baseline record FILE.json' makes one."
                            : ": permission denied"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return parse(in.readNBytes(MAX_BYTES + 1), file.toString(), conf);
        }
    }

    /** Whether it begins with sound JSON that is no baseline. A damaged file may have been one, so that gives false. */
    public static boolean isOtherJson(Path file) {
        try (JsonParser parser = JSON.createParser(file.toFile())) {
            JsonToken first = parser.nextToken();
            while (first == JsonToken.START_OBJECT && parser.nextToken() == JsonToken.FIELD_NAME) {
                if (Baseline.ABOUT.equals(parser.nextTextValue())) {
                    return false;
                }
                parser.skipChildren();
            }
            return first != null;
        } catch (IOException e) {
            return false;
        }
    }

    static AnyBaseline parse(byte[] bytes, String name, Configuration conf) throws IOException {
        checkSize(bytes, name + " is not a baseline: it is");
        JsonNode root;
        try {
            root = JSON.readTree(bytes);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw damaged(name + (at == null ? "" : ", line " + at.getLineNr()), syntaxFault(e));
        } catch (CharConversionException e) {
            throw damaged(name, "it is not text");
        }
        checkVersion(root, name);
        try {
            if (root.has("driver") && root.path("version").intValue() >= Baseline.OWN_CODE_VERSION) {
                DriverBaseline baseline = JSON.treeToValue(root, DriverBaseline.class);
                if (baseline.jobs().isEmpty()) {
                    throw damaged(name, "it holds no job");
                }
                return baseline;
            }
            Baseline baseline = JSON.treeToValue(root, Baseline.class);
            if (baseline.formats().isEmpty()) {
                throw damaged(name, "it names no format");
            }
            // A user's own class is in a jar that only a check loads.
            if (!baseline.namesOwnCode()) {
                baseline.formats().keySet().forEach(format -> Formats.named(brief(format), conf));
            }
            return baseline;
        } catch (JsonMappingException e) {
            throw damaged(name, fieldFault(e));
        } catch (UsageException e) {
            throw new InputException(name + ": " + e.getMessage(), e);
        }
    }

    private static void checkSize(byte[] bytes, String subject) throws InputException {
        if (bytes.length > MAX_BYTES) {
            throw new InputException(subject + " over the limit of " + ByteSize.format(MAX_BYTES) + ".");
        }
    }

    /** Before anything else is read, since a later version may have changed all of it. */
    private static void checkVersion(JsonNode root, String name) throws InputException {
        if (!root.path("about").asText().equals(Baseline.ABOUT)) {
            throw new InputException(name + " is not a baseline. 'splitlab baseline record' makes one.");
        }
        JsonNode version = root.path("version");
        if (!version.isInt() || version.intValue() < 1) {
            throw damaged(name, "\"version\" must be a whole number, 1 or more");
        }
        if (version.intValue() > Baseline.OWN_CODE_VERSION) {
            throw new InputException(name + " is a baseline of version " + version + ", and this splitlab reads up to "
                    + Baseline.OWN_CODE_VERSION + ". Check it with a newer splitlab.");
        }
    }

    /** Jackson's message, without its advice to programmers. */
    private static String syntaxFault(JsonProcessingException e) {
        return "it is not valid JSON (" + String.valueOf(e.getOriginalMessage()).split(":| \\(|\\R", 2)[0] + ")";
    }

    private static String fieldFault(JsonMappingException e) {
        String field = e.getPath().stream()
                .map(step -> Objects.toString(step.getFieldName(), Integer.toString(step.getIndex())))
                .collect(joining(".", "\"", "\""));
        return field
                + (e instanceof UnrecognizedPropertyException
                        ? " is not a field of a baseline"
                        : " is missing, or holds the wrong kind of value");
    }

    private static String brief(String fromTheFile) {
        return StringUtils.abbreviate(StringUtils.normalizeSpace(fromTheFile), 200);
    }

    private static InputException damaged(String place, String fault) {
        return new InputException(place + ": " + brief(fault) + ". Restore the baseline, or record it again.");
    }
}
