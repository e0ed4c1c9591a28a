package org.splitlab.dbimport.incremental;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.FileNames;

/** A {@link Position} as JSON. */
final class PositionFile {
    static final String NAME = "position.json";

    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private PositionFile() {}

    static void write(FileSystem fs, Path directory, Position position) throws IOException {
        try (OutputStream out = fs.create(new Path(directory, NAME), false)) {
            JSON.writerWithDefaultPrettyPrinter().writeValue(out, position);
        }
    }

    static Position read(FileSystem fs, Path directory) throws IOException {
        Path file = new Path(directory, NAME);
        try (InputStream in = fs.open(file)) {
            JsonNode root = JSON.readTree(in);
            int version = root.path("version").intValue();
            if (version > Position.VERSION) {
                throw new InputException("The position " + FileNames.show(file) + " has format version " + version
                        + ", and this splitlab reads up to version " + Position.VERSION + ". Use a newer splitlab.");
            }
            Position position = version == Position.VERSION ? JSON.treeToValue(root, Position.class) : null;
            if (position == null
                    || position.ranges().isEmpty()
                    || !position.parts().stream().allMatch(PartFiles::isPart)) {
                throw damaged(file);
            }
            return position;
        } catch (JsonProcessingException | CharConversionException | FileNotFoundException e) {
            throw damaged(file);
        }
    }

    /** For any file in a run's directory. */
    static InputException damaged(Path file) {
        return new InputException("The position's file " + FileNames.show(file) + " is missing or damaged, so new rows"
                + " can't be told from imported ones. Restore it. Or delete "
                + FileNames.show(file.getParent().getParent()) + ", and say where to go on with "
                + IncrementSpec.LAST_VALUE + ".");
    }
}
